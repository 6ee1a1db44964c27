//! Whether a bar shows the controls that a narrow screen folds away.

use yew::prelude::*;

/// With the click handler that changes it.
#[hook]
pub fn use_fold() -> (bool, Callback<MouseEvent>) {
    let is_unfolded = use_state(|| false);
    (*is_unfolded, Callback::from(move |_| is_unfolded.set(!*is_unfolded)))
}
