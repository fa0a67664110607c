use serde::{Deserialize, Serialize};

const CURRENT: u32 = 1;

/// The format version that every file carries. One that this release cannot read fails to parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version;

impl Version {
    /// What to say of a file of that version, if it is too new to read.
    pub fn newer(version: u32) -> Option<String> {
        (version > CURRENT).then(|| {
            format!("this file is format version {version}, from a newer Farside; this one reads version {CURRENT}")
        })
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            0 => Err("format versions start at 1".into()),
            _ => Self::newer(version).map_or(Ok(Self), Err),
        }
    }
}

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        CURRENT
    }
}
