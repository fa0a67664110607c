//! A share link, whose `payload` is the list as URL-escaped base64.

use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use base64::{Engine, alphabet};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);
const PARAMETER: &str = "payload=";

pub fn is_hangar_link(text: &str) -> bool {
    let text = text.trim_start();
    !text.starts_with(['{', '[', '/', '#'])
        && (text.contains(PARAMETER) || ["https://", "http://"].iter().any(|scheme| text.starts_with(scheme)))
}

/// The list's JSON.
pub(super) fn unpack(link: &str) -> Result<String, &'static str> {
    let (_, payload) = link.split_once(PARAMETER).ok_or("this link has no `payload=`, so it holds no list")?;
    // Mail and chat programs wrap long links, and some put them in brackets or quotes.
    let payload: String = payload.split(['&', '#', '>', ')', '"']).take(1).flat_map(str::split_whitespace).collect();
    let json = BASE64.decode(percent_encoding::percent_decode_str(&payload).collect::<Vec<_>>()).ok();
    // The Hangar's older releases encode the JSON twice.
    match json.as_deref().map(serde_json::from_slice) {
        Some(Ok(serde_json::Value::String(inner))) => Ok(inner),
        Some(Ok(once)) => Ok(once.to_string()),
        _ => Err("this link is cut short or damaged; copy all of it again, or save the list as a file"),
    }
}
