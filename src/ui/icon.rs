//! Line icons, each one SVG path on a 24 × 24 grid.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

pub const BOOKMARK: Icon = Icon("M6 4h12v17l-6-5l-6 5z");
pub const BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
pub const CALENDAR: Icon = Icon("M4 6h16v14H4zM4 11h16M8 3v4M16 3v4");
pub const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
pub const ENDLESS: Icon = Icon("M12 12C8 5 2.5 8 2.5 12S8 19 12 12s9.5-4 9.5 0S16 19 12 12");
pub const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
pub const DESIGN: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
pub const DOWNLOAD: Icon = Icon("M12 4v11M7 10l5 5l5-5M5 20h14");
pub const EYE: Icon =
    Icon("M2 12q10-13 20 0q-10 13-20 0zM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0");
pub const FOLDER: Icon = Icon("M3 5h6l2 3h10v11H3z");
pub const GRID: Icon = Icon("M4 4h16v8h-8v8H4zM12 4v8H4");
pub const HELP: Icon = Icon("M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3M12 19.5v.1");
pub const LEVELS: Icon = Icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z");
pub const HINT: Icon = Icon("M9.5 16c0-3-3.5-3.5-3.5-7a6 6 0 0 1 12 0c0 3.5-3.5 4-3.5 7zM10 20h4");
pub const LINK: Icon = Icon("M9 7H7a5 5 0 0 0 0 10h2M15 7h2a5 5 0 0 1 0 10h-2M8 12h8");
pub const MORE: Icon = Icon("M4 11.5h1v1H4zM11.5 11.5h1v1h-1zM19 11.5h1v1h-1z");
pub const NEXT: Icon = Icon("M9 5l7 7l-7 7");
pub const NUMBERS: Icon = Icon("M10 4L8 20M16 4l-2 16M5 9h15M4 15h15");
pub const PAUSE: Icon = Icon("M8.5 5v14M15.5 5v14");
pub const PICTURE: Icon = Icon("M3 5h18v14H3zM3 17l6-6l5 5l3-3l4 4M16 9v.1");
pub const PLAY: Icon = Icon("M7 5l12 7l-12 7z");
pub const PREVIOUS: Icon = Icon("M15 5l-7 7l7 7");
pub const RECALL: Icon = Icon("M8 7V4h12v17l-6-4l-6 4v-4M3 12h11M6 9l-3 3l3 3");
pub const REDO: Icon = Icon("M15 4l5 5l-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13");
pub const RESTART: Icon = Icon("M4 4v5h5M4.5 9a8 8 0 1 1 0 6");
pub const SETTINGS: Icon = Icon("M4 7h16M4 17h16M9 4v6M15 14v6");
pub const STEP_BACK: Icon = Icon("M6 5v14M18 5l-9 7l9 7z");
pub const STEP_FORWARD: Icon = Icon("M18 5v14M6 5l9 7l-9 7z");
pub const TEACH: Icon = Icon("M2 9l10-5l10 5l-10 5zM6 11v6q6 4 12 0v-6");
pub const TEXT: Icon = Icon("M5 7V5h14v2M12 5v14M9 19h6");
pub const TROPHY: Icon =
    Icon("M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8");
pub const WAND: Icon = Icon("M4 20L15 9M18 3v6M15 6h6M9 4v2M19 14v2");
pub const UNFINISHED: Icon = Icon("M6 3h12M6 21h12M7 3c0 6 10 12 10 18M17 3c0 6-10 12-10 18");
pub const UNDO: Icon = Icon("M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11");
pub const CAMERA: Icon = Icon("M3 8h4l2-3h6l2 3h4v11H3zM9 13a3 3 0 1 0 6 0a3 3 0 1 0-6 0");
pub const CHART: Icon = Icon("M6 20v-8M12 20V4M18 20V9");
pub const DROP: Icon = Icon("M12 3q7 8 7 11a7 7 0 0 1-14 0q0-3 7-11z");
pub const ENLARGE: Icon = Icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
pub const MINUS: Icon = Icon("M6 12h12");
pub const MUTED: Icon = Icon("M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5");
pub const PLUS: Icon = Icon("M6 12h12M12 6v12");
pub const SEND: Icon = Icon("M21 3L3 10l7 4 4 7zM21 3L10 14");
pub const EMBED: Icon = Icon("M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14");
pub const SHRINK: Icon = Icon("M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4");
pub const SOUND: Icon = Icon("M3 9h4l5-4v14l-5-4H3zM15.5 9.5q2 2.5 0 5M18.5 6.5q4.5 5.5 0 11");

#[component]
pub fn Glyph(#[prop(into)] icon: Signal<Icon>) -> impl IntoView {
    let class = move || match icon.get() {
        NEXT | PREVIOUS | REDO | UNDO => "icon follows-reading",
        _ => "icon",
    };
    view! {
        <svg class=class viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || icon.get().0 />
        </svg>
    }
}
