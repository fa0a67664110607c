use crate::{Page, contents};
use pulldown_cmark::{Event, Tag};

/// As GitHub makes them from the headings.
fn anchors(page: &Page) -> Vec<String> {
    let (mut events, mut anchors) = (page.events(), Vec::new());
    while events.any(|event| matches!(event, Event::Start(Tag::Heading { .. }))) {
        let heading = contents(&mut events).to_lowercase().replace(' ', "-");
        anchors.push(heading.chars().filter(|letter| letter.is_alphanumeric() || "-_".contains(*letter)).collect());
    }
    anchors
}

fn leads_somewhere(link: &str, from: &Page) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let path = if file.is_empty() { from.path.clone() } else { from.path.with_file_name(file) };
    path.exists() && (anchor.is_empty() || anchors(&Page::read(path)).iter().any(|known| known == anchor))
}

#[test]
fn every_link_within_the_project_leads_somewhere() {
    let (mut followed, mut broken) = (0, Vec::new());
    for page in Page::all() {
        for event in page.events() {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else { continue };
            if !dest_url.contains("://") {
                followed += 1;
                broken.extend((!leads_somewhere(&dest_url, &page)).then(|| format!("{}: {dest_url}", page.name())));
            }
        }
    }
    assert!(broken.is_empty() && followed > 100, "of {followed} links, these are broken: {broken:#?}");
}
