//! A sent puzzle in play. Nothing on it deals another game.

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::{
    history::Action,
    play::{Game, Intent, Phase},
    slide::{Category, Difficulty},
};
use web_sys::File;

use super::state::Guest;
use crate::{
    game::{Confetti, GameLayout, OutcomeCard},
    pictures::{ACCEPTED_TYPES, Picture},
    platform::files,
    route::Route,
    slide::{
        board::Board,
        options::FinishedPicture,
        send::{SendSheet, SentPuzzle},
        state::Slide,
        toolbar::HintButton,
        wording,
    },
    text::{msg, t},
    ui::{Button, Counter, Dialog, FileButton, Look, Services, When, icon, provide_once},
};

pub fn photo_picker(label: String, on_pick: Callback<(File,)>) -> AnyView {
    let on_pick =
        move |files: Vec<File>| files.into_iter().take(1).for_each(|it| on_pick.run((it,)));
    view! { <FileButton label icon=icon::CAMERA accept=ACCEPTED_TYPES on_pick /> }.into_any()
}

/// `on_pick` takes another photo, where that came apart from the link.
pub fn table(puzzle: SentPuzzle, picture: Picture, on_pick: Option<Callback<(File,)>>) -> AnyView {
    let guest @ Guest { slide, .. } = provide_once(Guest::new);
    let (games, title) = (slide.games, puzzle.title());
    let SentPuzzle {
        deal,
        caption,
        is_mystery,
        ..
    } = puzzle;
    let keys = ["numbers", "pause", "end-preview", "preview"];
    let assistant = guest.provide(&keys[..keys.len() - usize::from(is_mystery)], true);
    guest.picture.set(Some(picture));
    slide.end_preview();
    let start = deal.start().clone();
    games.on_visit(move |route, note| {
        // A reload finds the game as it was left, even a won one.
        let is_as_left = note.is_some_and(|note| note.game == *games.id.read())
            && games.game(|it| it.game.deal().start() == &start);
        if matches!(route, Route::Puzzle(_)) && !is_as_left {
            games.send(Intent::Open(slide.new_game(deal.clone())));
        }
    });
    // There is no clock on show, and so nothing to pause for.
    if games.phase.get() == Phase::Paused {
        games.send(Intent::TogglePause);
    }
    let Services {
        notices, router, ..
    } = slide.services;
    let link = router.route();
    notices.retract(&t!("sent.left"));
    on_cleanup(move || {
        // No tab leads here.
        let is_elsewhere = untrack(|| !matches!(router.route(), Route::Puzzle(_)));
        if is_elsewhere && games.game(|it| !it.is_won()) {
            notices.offer(t!("sent.left"), msg!("sent.return"), move || {
                router.go(link.clone())
            });
        }
        games.send(Intent::Leave);
    });
    let is_won = Signal::derive(move || games.phase.get() == Phase::Won);
    let is_hidden = Signal::derive(move || is_mystery && !is_won.get());
    let sending = RwSignal::new(false);
    let prompt = move || {
        let words = if is_mystery {
            t!("sent.prompt-mystery")
        } else {
            t!("sent.prompt")
        };
        view! {
            <When holds=move || assistant.is_open() otherwise=move || view! { <p class="prompt">{words.clone()}</p> }>
                {move || assistant.panel()}
            </When>
        }
    };
    let report = move || {
        let moves = move || games.game(Game::moves).to_string();
        view! {
            <div class="game-score">
                <h2 class="level-title" dir="auto">{title}</h2>
                <dl class="counters"><Counter name=t!("counter.moves") value=moves /></dl>
            </div>
            <div class="status">
                <When holds=is_won otherwise=prompt>
                    <Card message=caption.message.clone() sending />
                </When>
            </div>
        }
    };
    let stage = move || {
        view! {
            <div class="easel"><Board /> <Confetti games is_record=|| false /></div>
            <Controls is_hidden />
        }
    };
    let extras = move || {
        view! {
            <When holds=move || !is_hidden.get()>
                <FinishedPicture />
            </When>
            <div class="pickers">{on_pick.map(|it| photo_picker(t!("sent.choose-another"), it))}</div>
        }
    };
    let category = Category {
        difficulty: Difficulty::Medium,
        ..slide.category()
    };
    view! {
        <GameLayout class="sent" corner=|| () report stage extras />
        <Dialog title=t!("send.title") open=sending large=true>
            <SendSheet picture=slide.pictures.first_id() category />
        </Dialog>
    }
    .into_any()
}

#[component]
fn Controls(is_hidden: Signal<bool>) -> impl IntoView {
    let slide @ Slide {
        games, settings, ..
    } = expect_context();
    // Unlike Slide's own Undo, it never returns to another puzzle's game.
    let can_undo = move || games.current(|it| it.allows(Action::Undo));
    let undo = move || games.send(Intent::Undo);
    view! {
        <div class="controls">
            <Button label=t!("action.undo") look=Look::Tool icon=icon::UNDO disabled=move || !can_undo() on_press=undo />
            <HintButton />
            <Button
                label=t!("slide.preview")
                look=Look::Tool
                icon=icon::EYE
                disabled=is_hidden
                pressed=move || slide.previewing.get()
                on_press=move || slide.toggle_preview()
            />
            <Button
                label=t!("slide.numbers")
                look=Look::Tool
                icon=icon::NUMBERS
                pressed=move || settings.numbers.get()
                on_press=move || settings.numbers.toggle()
            />
        </div>
    }
}

#[component]
fn Card(message: String, sending: RwSignal<bool>) -> impl IntoView {
    let Slide {
        games,
        pictures,
        picture,
        ..
    } = expect_context();
    let score = move || games.game(|it| wording::plain_score(it.game.score(), false));
    let is_new = move || picture.get().is_some_and(|it| it.is_own());
    let is_kept = move || picture.get().is_some_and(|it| !pictures.lacks(&it.id));
    let label = move || {
        if is_kept() {
            t!("sent.kept")
        } else {
            t!("sent.keep")
        }
    };
    let keep = move || {
        picture
            .get()
            .into_iter()
            .for_each(|it| spawn_local(pictures.keep(it)))
    };
    let download = move || {
        let (picture, size) = (picture.get(), games.game(|it| it.game.board().size()));
        spawn_local(async move {
            if let Some(picture) = picture
                && let Some(file) = picture.to_file(size).await
            {
                files::download(&file.name(), &file);
            }
        });
    };
    let message =
        (!message.is_empty()).then(|| view! { <p class="sent-message" dir="auto">{message}</p> });
    view! {
        <OutcomeCard>
            <div class="outcome-head"><h2>{t!("game.won")}</h2> <p>{score}</p></div>
            <div class="outcome-notes">{message}</div>
            <div class="button-row">
                <Button label=t!("sent.send-back") look=Look::Primary on_press=move || sending.set(true) />
                <When holds=is_new>
                    <Button label disabled=is_kept once=true on_press=keep />
                </When>
            </div>
            <div class="outcome-links">
                <Button label=t!("slide.play-again") look=Look::Inline on_press=move || games.send(Intent::Restart) />
                <When holds=is_new>
                    <Button label=t!("sent.download") look=Look::Inline once=true on_press=download />
                </When>
            </div>
        </OutcomeCard>
    }
}
