//! The sheet that makes a puzzle of a picture, and sends it.

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::slide::{Category, Deal};

use super::{
    draft::Form,
    link::{SentPicture, SentPuzzle},
};
use crate::{
    game::CaptionFields,
    pictures::{Gallery, MAX_LINK_CHARS, PicturePicker, PictureTarget, Pictures},
    platform::{files, random, share},
    slide::new_game::{DifficultyChoice, SizeChoice},
    text::t,
    ui::{Button, Checkbox, Dialog, Look, Notices, When, resource},
};

/// The room for the picture goes in steps of this, so that typing seldom has it encoded again.
const ROOM_STEP: usize = 250;

#[component]
pub fn SendSheet(
    /// The id of the one to start on.
    picture: String,
    category: Category,
    /// The player has just named that picture, so it goes before an earlier choice.
    #[prop(optional)]
    insists: bool,
    /// Another way to share.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (pictures, notices): (Pictures, Notices) = (expect_context(), expect_context());
    let Form {
        picture: id,
        category,
        caption,
        is_mystery,
    } = Form::open(picture, category, insists);
    let target @ PictureTarget { picture, size, .. } = PictureTarget {
        picture: Memo::new(move |_| pictures.find(&id.read())),
        size: Memo::new(move |_| category.get().size),
        show: Callback::new(move |chosen| id.set(chosen)),
    };
    provide_context(target);
    let deal = Memo::new(move |_| Deal::shuffled(category.get(), &mut random::generator()));
    let link = move |picture: SentPicture| {
        let puzzle = SentPuzzle {
            deal: deal.get(),
            caption: caption.get(),
            is_mystery: is_mystery.get() && picture != SentPicture::Apart,
            picture,
        };
        puzzle.route().link()
    };
    let is_photo = Signal::derive(move || picture.get().is_some_and(|it| it.is_own()));
    let room = Memo::new(move |_| {
        let rest = link(SentPicture::Carried(String::new())).len();
        MAX_LINK_CHARS.saturating_sub(rest) / ROOM_STEP * ROOM_STEP
    });
    // Made ahead, since a browser lets a page share only straight after a press.
    let wanted = Memo::new(move |_| {
        Some((
            picture.get().filter(|it| it.is_own())?,
            size.get(),
            room.get(),
        ))
    });
    let prepared = resource(move || {
        let wanted = wanted.get();
        async move {
            let (picture, size, room) = wanted.clone()?;
            let both = picture
                .to_link_text(size, room)
                .await
                .zip(picture.to_file(size).await);
            Some((wanted, both))
        }
    });
    let ready = move || {
        prepared
            .get()
            .flatten()
            .filter(|it| it.0 == *wanted.read())
            .map(|it| it.1)
    };
    let is_waiting = Signal::derive(move || is_photo.get() && ready().flatten().is_none());

    let send = move || {
        let picture = match ready().flatten() {
            Some((text, _)) => SentPicture::Carried(text),
            None => SentPicture::Named(picture.get().map(|it| it.id).unwrap_or_default()),
        };
        notices.share(t!("send.invitation"), link(picture), t!("send.copied"));
    };
    let send_apart = move || {
        let Some((_, file)) = ready().flatten() else {
            return;
        };
        let words = format!(
            "{}\n{}",
            t!("send.invitation-apart"),
            link(SentPicture::Apart)
        );
        spawn_local(async move {
            // Some apps take only the file of what is shared, so the link is copied either way.
            let can_share = share::takes_file(&file);
            let done = match can_share {
                true => t!("send.copied-apart"),
                false => t!("send.saved-apart"),
            };
            notices.copy(words.clone(), done);
            if !(can_share && share::open_sheet_with_file(&words, &file).await) {
                files::download(&file.name(), &file);
            }
        });
    };
    let word = move || match (is_photo.get(), ready()) {
        (true, Some(None)) => t!("send.not-prepared"),
        (true, _) => t!("send.privacy"),
        (false, _) => t!("send.named"),
    };
    let label = move || match is_waiting.get() && ready().is_none() {
        true => t!("send.preparing"),
        false => t!("send.send"),
    };
    let apart_advice = move || match is_mystery.get() {
        true => t!("send.apart-no-mystery"),
        false => t!("send.apart-advice"),
    };
    let album_open = RwSignal::new(false);
    view! {
        <div class="new-game send">
            <div class="picture-choice">
                <PicturePicker on_see_all=move || album_open.set(true) />
            </div>
            <SizeChoice category />
            <DifficultyChoice category />
            <div class="menu">
                <Checkbox label=t!("send.mystery") is_on=is_mystery />
                <CaptionFields caption />
            </div>
        </div>
        {children.map(|children| children())}
        <div class="sheet-action">
            <p class="hint-text">{word}</p>
            <Button label look=Look::Primary disabled=is_waiting once=true on_press=send />
            <When holds=is_photo>
                <p class="hint-text">
                    {apart_advice} " "
                    <Button
                        label=t!("send.apart")
                        look=Look::Inline
                        disabled=move || is_waiting.get() || is_mystery.get()
                        once=true
                        on_press=send_apart
                    />
                </p>
            </When>
        </div>
        <Dialog title=t!("pictures.title") open=album_open>
            <Gallery />
        </Dialog>
    }
}
