//! Plays another program on the desktop, which exchanges selections and messages with ours.

use super::{Desktop, wait_for};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, ConnectionExt, CreateWindowAux, EventMask, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    SelectionRequestEvent, Window, WindowClass,
};

impl Desktop {
    /// It hears of changes to its properties.
    pub fn hidden_window(&self) -> Window {
        let window = self.connection.generate_id().unwrap();
        let listening = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        let class = WindowClass::INPUT_ONLY;
        let connection = &self.connection;
        connection
            .create_window(0, window, self.root, 0, 0, 1, 1, 0, class, 0, &listening)
            .unwrap();
        window
    }

    pub fn own_selection(&self, owner: Window, selection: &str) {
        let selection = self.atom(selection);
        let claim = self.connection.set_selection_owner(owner, selection, x11rb::CURRENT_TIME);
        claim.unwrap().check().unwrap();
    }

    /// Passes over all events before the first that `pick` takes.
    #[track_caller]
    pub fn next_event<T>(&self, what: &str, pick: impl Fn(Event) -> Option<T>) -> T {
        self.connection.flush().unwrap();
        let events = || std::iter::from_fn(|| self.connection.poll_for_event().unwrap());
        wait_for(what, || events().find_map(&pick))
    }

    #[track_caller]
    pub fn next_selection_request(&self) -> SelectionRequestEvent {
        self.next_event("a request for a selection", |event| match event {
            Event::SelectionRequest(request) => Some(request),
            _ => None,
        })
    }

    pub fn answer_selection_request(&self, request: SelectionRequestEvent, property: Atom) {
        let SelectionRequestEvent { time, requestor, selection, target, .. } = request;
        let notice = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property,
        };
        self.connection.send_event(false, requestor, EventMask::NO_EVENT, notice).unwrap();
        self.connection.flush().unwrap();
    }
}
