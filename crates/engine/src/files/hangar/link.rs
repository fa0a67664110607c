//! A share link, whose `payload` is the list as URL-escaped base64.

const PARAMETER: &str = "payload=";

pub fn is_hangar_link(text: &str) -> bool {
    let text = text.trim_start();
    !text.starts_with(['{', '['])
        && (text.contains(PARAMETER) || ["https://", "http://"].iter().any(|scheme| text.starts_with(scheme)))
}

/// The list's JSON.
pub(super) fn unpack(link: &str) -> Result<String, &'static str> {
    let (_, payload) = link.split_once(PARAMETER).ok_or("this link has no `payload=`, so it holds no list")?;
    // Mail and chat programs wrap long links, and some put them in brackets or quotes.
    let payload: String = payload.split(['&', '#', '>', ')', '"']).take(1).flat_map(str::split_whitespace).collect();
    let json = unescape(&payload).and_then(|base64| String::from_utf8(decode_base64(&base64)?).ok());
    // The Hangar's older releases encode the JSON twice.
    match json.as_deref().map(serde_json::from_str) {
        Some(Ok(serde_json::Value::String(inner))) => Ok(inner),
        Some(Ok(once)) => Ok(once.to_string()),
        _ => Err("this link is cut short or damaged; copy all of it again, or save the list as a file"),
    }
}

fn unescape(text: &str) -> Option<Vec<u8>> {
    let mut parts = text.split('%');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        let (code, rest) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(code, 16).ok()?);
        bytes.extend(rest.as_bytes());
    }
    Some(bytes)
}

fn decode_base64(digits: &[u8]) -> Option<Vec<u8>> {
    const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let (mut bytes, mut pending, mut bits) = (Vec::new(), 0, 0);
    for digit in digits.iter().take_while(|digit| **digit != b'=') {
        pending = (pending << 6 | ALPHABET.iter().position(|letter| letter == digit)?) & 0xffff;
        bits += 6;
        if bits >= 8 {
            bits -= 8;
            bytes.push((pending >> bits) as u8);
        }
    }
    Some(bytes)
}
