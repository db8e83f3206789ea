//! Holding requests to the server's memory budget.

use serde_json::Value;
use sleightless::api::{Budget, Error};

/// The request, with every `budget` in it cut down to the default, which is also the most.
pub fn clamped(request: &[u8]) -> Result<Vec<u8>, Error> {
    if request.trim_ascii().is_empty() {
        return Ok(Vec::new());
    }
    let mut request: Value = serde_json::from_slice(request)
        .map_err(|cause| Error::input(format!("the request is not JSON: {cause}")))?;
    clamp("the request", &mut request)?;
    Ok(request.to_string().into_bytes())
}

fn clamp(name: &str, value: &mut Value) -> Result<(), Error> {
    let Value::Object(fields) = value else {
        // Serde would read a list as the fields in order, and a budget could hide there unnamed.
        let may_hold_budget = ["the request", "prove", "budget"].contains(&name);
        if may_hold_budget && value.is_array() {
            return Err(Error::input(format!("{name} must be a JSON object, not a list")));
        }
        return Ok(());
    };
    if name == "budget" {
        let most = Budget::default();
        for (limit, most) in
            [("max_states", most.max_states), ("max_megabytes", most.max_megabytes)]
        {
            if fields.get(limit).and_then(Value::as_u64).is_some_and(|asked| asked > most) {
                fields.insert(limit.into(), most.into());
            }
        }
    }
    fields.iter_mut().try_for_each(|(name, value)| clamp(name, value))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_budget_may_be_lowered_but_not_raised() {
        let asked = json!({"prove": {"budget": {"max_states": 5, "max_megabytes": u64::MAX}}});
        let given: Value =
            serde_json::from_slice(&clamped(asked.to_string().as_bytes()).unwrap()).unwrap();
        let most = Budget::default().max_megabytes;
        assert_eq!(given, json!({"prove": {"budget": {"max_states": 5, "max_megabytes": most}}}));
    }

    #[test]
    fn a_budget_cannot_be_written_as_a_list() {
        for request in [r#"{"budget": [9, 9]}"#, r#"{"prove": [{}]}"#, "[{}]"] {
            assert!(clamped(request.as_bytes()).unwrap_err().message.contains("not a list"));
        }
    }
}
