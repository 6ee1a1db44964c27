//! What the poll loop needs from a group protocol.

use std::rc::Rc;

use super::classic::Classic;
use super::client::Client;
use super::kip848::Kip848;
use crate::scenario::{Micros, Protocol};
use crate::sim::context::Context;
use crate::sim::settled::Place;
use crate::sim::wire::{MemberGeneration, Reply, Request};
use crate::trace::{CallbackKind, ErrorCode, MemberState, Removal};

pub trait Membership {
    fn member_state(&self) -> MemberState;

    /// The member id under which it is a member at time 0.
    fn founder_id(&mut self, client: &mut Client, context: &mut Context) -> Rc<str>;

    /// Becomes a member with nothing pending.
    fn take_place(&mut self, place: Place, client: &mut Client, context: &mut Context);

    /// Does one thing that poll() has to do for the group. False if there is none.
    fn step(&mut self, client: &mut Client, context: &mut Context) -> bool;

    /// Whether the next step would run no callback, and so could be taken by another thread.
    fn can_step_in_background(&self, _client: &Client) -> bool {
        false
    }

    /// The heartbeat that is due at `sent_us`. It also sets the timer for the next.
    fn heartbeat(
        &mut self,
        sent_us: Micros,
        client: &mut Client,
        context: &Context,
    ) -> Option<Request>;

    /// If the coming heartbeats have nothing to say: what they are sent under, and their period.
    fn routine_heartbeat(&self, client: &Client) -> Option<(MemberGeneration, Micros)>;

    fn on_reply(&mut self, reply: Reply, client: &mut Client, context: &mut Context);

    /// The auto-commit that comes before giving up partitions is over, accepted or not.
    fn on_rebalance_commit_answered(&mut self);

    fn on_background_timer(&mut self) {}

    /// When the thread that sends heartbeats will next see whether this deadline has passed.
    fn looks_at_deadline_us(
        &self,
        deadline_us: Micros,
        client: &Client,
        context: &Context,
    ) -> Micros;

    fn on_subscription_changed(&mut self, client: &Client);

    /// Only the leader of a classic group watches partition counts.
    fn check_metadata(&mut self, _client: &mut Client, _context: &mut Context) {}

    /// The error is for a commit that fails without being sent.
    fn commit_generation(&self) -> Result<MemberGeneration, ErrorCode>;

    /// `None` while poll() skips the periodic auto-commit.
    fn auto_commit_generation(&self, _client: &Client) -> Option<MemberGeneration> {
        self.commit_generation().ok()
    }

    fn may_fetch(&self, _client: &Client) -> bool {
        true
    }

    /// The broker reads a connection's requests in turn, so leaving may wait behind another.
    fn is_connection_blocked(&self) -> bool;

    /// The next poll(), if there is one, will call the lost callback and join afresh.
    fn leave(&mut self, why: Removal, client: &mut Client, context: &mut Context);

    /// Which callback close() calls.
    fn farewell_callback(&self) -> CallbackKind {
        self.commit_generation().map_or(CallbackKind::Lost, |_| CallbackKind::Revoked)
    }
}

pub fn for_client(client: &mut Client, context: &mut Context) -> Box<dyn Membership> {
    match client.profile.protocol {
        Protocol::Classic => Box::new(Classic::new(client)),
        Protocol::Consumer(_) => Box::new(Kip848::new(client, context)),
    }
}
