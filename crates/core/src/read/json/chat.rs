//! Finds a message in a chat with a language model, as data sets store it: `[{"role": "user", "content": "..."}, ...]`.

use crate::read::json::{members, text_of};
use serde_json::value::RawValue;

/// The JSON of the last content in this role, at or after the user's last message. Earlier messages only set up the
/// task.
pub(crate) fn last_message<'a>(json: &'a str, role: &str) -> Option<&'a str> {
    if !json.starts_with('[') || !json.contains("\"role\"") {
        return None;
    }
    for message in serde_json::from_str::<Vec<&RawValue>>(json).ok()?.into_iter().rev() {
        let members = members(message.get().as_bytes()).ok()?;
        let get = |name: &str| members.iter().find(|(key, _)| key == name).map(|(_, value)| value.get());
        match text_of(get("role")?) {
            own if own == role => return get("content"),
            own if own == "user" => return None,
            _ => {}
        }
    }
    None
}
