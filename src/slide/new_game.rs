//! The New game sheet. Nothing that is chosen in it touches the game in play until Play.

use leptos::{ev, prelude::*};
use tilework_engine::slide::{Category, Difficulty, Size};
use web_sys::Element;

use super::{settings::Face, state::Slide, wording};
use crate::{
    pictures::{Gallery, PicturePicker, PictureTarget},
    text::{Message, msg, t},
    ui::{Button, Chips, Choice, ChoiceSelect, Dialog, EnclosingDialog, Look, Stepper, focus},
};

const COMMON_SIDES: [usize; 4] = [3, 4, 5, 6];

#[derive(Clone, Copy, PartialEq)]
enum PlayStyle {
    Timed,
    Relaxed,
    Speed,
}

impl Choice for PlayStyle {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Timed, "timed", msg!("way.timed")),
        (Self::Relaxed, "relaxed", msg!("way.relaxed")),
        (Self::Speed, "speed", msg!("way.speed")),
    ];
}

#[derive(Clone, Copy)]
struct Draft {
    category: RwSignal<Category>,
    way: RwSignal<PlayStyle>,
    /// `None` keeps the one on the board, which may still be the visit's lot.
    picture: RwSignal<Option<String>>,
    is_plain: RwSignal<bool>,
}

impl Draft {
    fn of(slide: Slide) -> Self {
        let way = match slide.settings.relaxed.get() {
            _ if slide.settings.speed.get() => PlayStyle::Speed,
            true => PlayStyle::Relaxed,
            false => PlayStyle::Timed,
        };
        Self {
            category: RwSignal::new(slide.category()),
            way: RwSignal::new(way),
            picture: RwSignal::new(None),
            is_plain: RwSignal::new(slide.settings.face() == Face::Numbers),
        }
    }

    fn picture_target(self, slide: Slide) -> PictureTarget {
        PictureTarget {
            picture: Memo::new(move |_| match self.picture.get() {
                Some(id) => slide.pictures.find(&id),
                None => slide.picture.get(),
            }),
            size: Memo::new(move |_| self.category.get().size),
            show: Callback::new(move |id| {
                self.picture.set(Some(id));
                self.is_plain.set(false);
            }),
        }
    }

    /// Shows the tiles that go with the way. Speed is played on shuffles as other timers make them.
    fn choose_way(self, way: PlayStyle, slide: Slide) {
        let is_speed = way == PlayStyle::Speed;
        if is_speed != (self.way.get() == PlayStyle::Speed) {
            self.is_plain.set(slide.settings.is_plain_in(is_speed));
            self.picture.set(None);
            if is_speed {
                self.category.write().difficulty = Difficulty::VeryHard;
            }
        }
        self.way.set(way);
    }

    fn play(self, slide: Slide) {
        slide.settings.speed.set(self.way.get() == PlayStyle::Speed);
        match self.picture.get() {
            _ if self.is_plain.get() => slide.settings.set_face(Face::Numbers),
            Some(id) => slide.choose_picture(id),
            None => {}
        }
        slide
            .settings
            .relaxed
            .set(self.way.get() == PlayStyle::Relaxed);
        slide.shuffle_as(self.category.get());
    }
}

#[component]
pub fn NewGame() -> impl IntoView {
    let slide: Slide = expect_context();
    let EnclosingDialog(open) = expect_context();
    let draft @ Draft { category, way, .. } = Draft::of(slide);
    provide_context(draft.picture_target(slide));
    let album_open = RwSignal::new(false);
    let rule = move || match (category.get().mode, way.get()) {
        (mode, PlayStyle::Relaxed) if mode == Default::default() => t!("way.rule.relaxed"),
        (mode, PlayStyle::Speed) if mode == Default::default() => t!("way.rule.speed"),
        (mode, _) => wording::rule(mode),
    };
    let play = move || {
        open.set(false);
        draft.play(slide);
        focus::return_to_board();
    };
    let play_on_enter = move |event: ev::KeyboardEvent| {
        let is_chip = event_target::<Element>(&event).matches(".chip input") == Ok(true);
        if is_chip && event.key() == "Enter" {
            event.prevent_default();
            play();
        }
    };
    view! {
        <div class="new-game" on:keydown=play_on_enter>
            <div class="picture-choice">
                <PicturePicker is_plain=draft.is_plain on_see_all=move || album_open.set(true) />
            </div>
            <SizeChoice category />
            <DifficultyChoice category />
            <div class="ways">
                <Chips
                    label=t!("new-game.way")
                    options=PlayStyle::all().map(Choice::option).collect()
                    value=move || way.get().code().to_owned()
                    on_choose=move |code: String| draft.choose_way(PlayStyle::from_code(&code).unwrap_or(PlayStyle::Timed), slide)
                />
                <ChoiceSelect
                    label=t!("slide.mode")
                    value=move || category.get().mode
                    on_choose=move |mode| category.write().mode = mode
                />
                <p class="hint-text">{rule}</p>
            </div>
        </div>
        <div class="sheet-action">
            <Button label=t!("action.play") look=Look::Primary on_press=play />
        </div>
        <Dialog title=t!("pictures.title") open=album_open>
            <Gallery />
        </Dialog>
    }
}

#[component]
pub fn DifficultyChoice(category: RwSignal<Category>) -> impl IntoView {
    let on_choose = move |code: String| {
        category.write().difficulty = Difficulty::from_code(&code).unwrap_or_default();
    };
    view! {
        <Chips
            label=t!("field.difficulty")
            options=Difficulty::all().map(Choice::option).collect()
            value=move || category.get().difficulty.code().to_owned()
            on_choose
        />
    }
}

#[component]
pub fn SizeChoice(category: RwSignal<Category>) -> impl IntoView {
    let size = move || category.get().size;
    let resize = move |size: Option<Size>| {
        size.into_iter()
            .for_each(|size| category.write().size = size);
    };
    let squares = COMMON_SIDES.map(|side| Size::new(side, side));
    let squares = squares.into_iter().flatten();
    view! {
        <Chips
            label=t!("field.size")
            options=squares.map(|size| (size.into(), size.to_string())).collect()
            value=move || String::from(size())
            on_choose=move |code: String| resize(code.parse().ok())
        >
            <div>
                <Stepper
                    axis="columns"
                    range=Size::SIDES
                    value=move || size().cols()
                    on_change=move |cols| resize(Size::new(cols, size().rows()).ok())
                />
                <Stepper
                    axis="rows"
                    range=Size::SIDES
                    value=move || size().rows()
                    on_change=move |rows| resize(Size::new(size().cols(), rows).ok())
                />
            </div>
        </Chips>
    }
}
