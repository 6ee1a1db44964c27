//! Line icons on a 16 by 16 grid. Drawn, because fonts differ in which symbols they have.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Close,
    Frame,
    Group,
    Help,
    Hurry,
    Logo,
    Moon,
    Sun,
    Sweep,
    Minus,
    More,
    Next,
    Pause,
    Play,
    Plus,
    Previous,
    Redo,
    Undo,
}

impl Icon {
    pub fn render(self) -> Html {
        let path = match self {
            Self::Close => "M4 4l8 8M12 4l-8 8",
            Self::Frame => "M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5M6.5 8h3",
            Self::Group => {
                "M6 1.5h4v4H6zM1.5 10.5h4v4h-4zM10.5 10.5h4v4h-4zM8 5.5V8M3.5 10.5V8h9v2.5"
            }
            Self::Help => "M5 5.5a3 3 0 114.4 2.6C8.5 8.6 8 9.2 8 10.2M8 13.5v.1",
            Self::Hurry => "M2.5 3.5L7 8l-4.5 4.5M9 3.5L13.5 8 9 12.5",
            Self::Moon => "M14 9.5A6.2 6.2 0 1 1 6.5 2 5 5 0 0 0 14 9.5z",
            Self::Sun => concat!(
                "M8 5.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6M8 1v1M8 14v1M1 8h1M14 8h1",
                "M3 3l.7.7M12.3 12.3l.7.7M3 13l.7-.7M12.3 3.7l.7-.7",
            ),
            Self::Sweep => "M2 2v12h12M4.5 11.5l9-8M4.5 5l9 4.5",
            Self::Logo => "M1.5 3h13M1.5 8h3M11.5 8h3M1.5 13h13",
            Self::Minus => "M3 8h10",
            Self::More => "M2.5 8h1M7.5 8h1M12.5 8h1",
            Self::Next => "M4 3l5 5-5 5M12 3v10",
            Self::Pause => "M4 3h1v10H4zM11 3h1v10h-1z",
            Self::Play => "M4 2.5L13 8l-9 5.5z",
            Self::Plus => "M3 8h10M8 3v10",
            Self::Previous => "M12 3L7 8l5 5M4 3v10",
            Self::Redo => "M10.5 2.5L14 6l-3.5 3.5M14 6H6a3.75 3.75 0 000 7.5h3",
            Self::Undo => "M5.5 2.5L2 6l3.5 3.5M2 6h8a3.75 3.75 0 010 7.5H7",
        };
        html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
    }
}
