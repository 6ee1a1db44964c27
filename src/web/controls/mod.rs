//! Building blocks that know nothing of Kafka.

mod button;
mod dialog;
mod icon;
mod select;
mod styled;
mod tabs;

pub use button::{Button, button, icon_button};
pub use dialog::Dialog;
pub use icon::Icon;
pub use select::Select;
pub use styled::Styled;
pub use tabs::tabs;
