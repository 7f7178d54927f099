//! What the page knows of the assistant, whose code is fetched when help is first asked for.

use leptos::{prelude::*, task::spawn_local};

use super::{
    assistant::Assistant,
    panel::{HelpPanel, TablesLine},
    state::{AssistKind, Event},
};
use crate::{
    slide::{method::TargetMark, state::Slide, tile::Accent},
    text::t,
    ui::{Loading, lazy},
};

#[derive(Clone, Copy)]
pub enum AssistCommand {
    Ask(AssistKind),
    Teach,
    PlayOrPause,
    StepBack,
    StepForward,
}

/// Calls through a trait object are all that the first download holds of the assistant.
trait Assist: Send + Sync {
    fn concrete(&self) -> Assistant;
    fn run(&self, command: AssistCommand);
    fn is_open(&self) -> bool;
    fn is_playing(&self) -> bool;
    fn accents(&self) -> Vec<Accent>;
    fn panel(&self) -> AnyView;
    fn tables_line(&self) -> AnyView;
    fn target_mark(&self) -> AnyView;
}

#[derive(Clone, Copy)]
pub struct LazyAssistant {
    slide: Slide,
    loaded: RwSignal<Option<Box<dyn Assist>>>,
    is_loading: RwSignal<bool>,
    /// The page, which the assistant and its searches end with.
    owner: StoredValue<Owner>,
}

lazy!(start in sheets: fn(LazyAssistant) -> Assistant = LazyAssistant::started);

impl LazyAssistant {
    pub fn new(slide: Slide) -> Self {
        Self {
            slide,
            loaded: RwSignal::new(None),
            is_loading: RwSignal::new(false),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
        }
    }

    pub fn ask(self, kind: AssistKind) {
        self.run(AssistCommand::Ask(kind));
    }

    pub fn run(self, command: AssistCommand) {
        if self.with(|it| it.run(command)).is_some() {
            return;
        }
        let (games, asked_of) = (self.slide.games, self.slide.games.id.get());
        self.is_loading.set(true);
        spawn_local(async move {
            let start = start().await;
            // The player may have left the page, or the game.
            if self.is_loading.try_set(false).is_some() {
                return;
            }
            if start.is_some() {
                self.slide.services.notices.retract(&t!("lazy.not-loaded"));
            }
            untrack(|| match start.map(|start| start(self)) {
                Some(_) if games.id.get() == asked_of => _ = self.with(|it| it.run(command)),
                Some(_) => {}
                None => self.slide.services.notices.warn(t!("lazy.not-loaded")),
            });
        });
    }

    pub fn is_open(self) -> bool {
        self.is_loading.get() || self.with(|it| it.is_open()) == Some(true)
    }

    pub fn is_playing(self) -> bool {
        self.with(|it| it.is_playing()) == Some(true)
    }

    pub fn accents(self) -> Vec<Accent> {
        self.with(|it| it.accents()).unwrap_or_default()
    }

    pub fn target_mark(self) -> Option<AnyView> {
        self.with(|it| untrack(|| it.target_mark()))
    }

    pub fn tables_line(self) -> Option<AnyView> {
        self.with(|it| untrack(|| it.tables_line()))
    }

    pub fn panel(self) -> AnyView {
        self.with(|it| untrack(|| it.panel()))
            .unwrap_or_else(|| Loading().into_any())
    }

    /// Only lazy code may call it, or the whole assistant joins the first download.
    pub(super) fn started(self) -> Assistant {
        self.with(|it| it.concrete()).unwrap_or_else(|| {
            let assistant = self.owner.get_value().with(|| Assistant::new(self.slide));
            self.loaded.set(Some(Box::new(assistant)));
            assistant
        })
    }

    fn with<T>(self, read: impl FnOnce(&dyn Assist) -> T) -> Option<T> {
        self.loaded.read().as_deref().map(read)
    }
}

impl Assist for Assistant {
    fn concrete(&self) -> Assistant {
        *self
    }

    fn run(&self, command: AssistCommand) {
        match command {
            AssistCommand::Ask(kind) => self.ask(kind),
            AssistCommand::Teach => self.teach(),
            AssistCommand::PlayOrPause if self.guide.is_teaching() => self.guide.play_or_pause(),
            AssistCommand::StepBack if self.guide.is_teaching() => self.guide.step_by_hand(false),
            AssistCommand::StepForward if self.guide.is_teaching() => self.guide.step_by_hand(true),
            AssistCommand::PlayOrPause => self.play_or_pause(),
            AssistCommand::StepBack => self.send(Event::StepBack),
            AssistCommand::StepForward => self.send(Event::StepForward),
        }
    }

    fn is_open(&self) -> bool {
        self.guide.aim.read().is_some()
            || self.state.read().kind().is_some() && self.slide.is_in_play()
    }

    fn is_playing(&self) -> bool {
        Assistant::is_playing(*self)
    }

    fn accents(&self) -> Vec<Accent> {
        Assistant::accents(*self)
    }

    fn panel(&self) -> AnyView {
        view! { <HelpPanel assistant=*self /> }.into_any()
    }

    fn tables_line(&self) -> AnyView {
        view! { <TablesLine assistant=*self /> }.into_any()
    }

    fn target_mark(&self) -> AnyView {
        let guide = self.guide;
        view! { <TargetMark target=move || guide.scene()?.target /> }.into_any()
    }
}
