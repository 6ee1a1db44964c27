//! Line icons on a 16 by 16 grid. Drawn, because fonts differ in which symbols they have.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Close,
    Logo,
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
