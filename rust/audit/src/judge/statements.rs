//! The proof proves what the claim says.

use anyhow::Result;

use super::axioms::AXIOMS;
use super::digest::Digests;
use super::fragment::CONTAINERS;
use super::terms::Terms;
use crate::fault::{Fault, none_of};

/// The constants that a kernel knows by name. It takes `Nat.gcd` to be the greatest common divisor
/// however that is defined.
const KNOWN_TO_KERNELS: &str = "Eq Nat Bool Quot Quot.mk Quot.lift Quot.ind optParam autoParam \
    outParam semiOutParam eagerReduce Nat.add Nat.sub Nat.mul Nat.pow Nat.div Nat.mod Nat.gcd \
    Nat.beq Nat.ble Nat.land Nat.lor Nat.xor Nat.shiftLeft Nat.shiftRight Nat.log2 Char.ofNat \
    String.ofList";

/// The constants that must be Lean's own even if no statement mentions them.
pub fn built_in<'a>() -> impl Iterator<Item = &'a str> {
    let known = KNOWN_TO_KERNELS.split(' ');
    known
        .chain(CONTAINERS)
        .chain(AXIOMS)
        .map(|name| -> &'a str { name })
}

/// Each of the `claimed` constants, and each that its meaning reaches, is the same in both exports.
pub fn statements(claim: &Terms, proof: &Terms, claimed: &[&str]) -> Result<String> {
    let roots = || claimed.iter().copied().chain(built_in());
    let mut reached = claim.reach(roots(), |constant| &constant.means);
    reached.extend(
        roots()
            .filter(|name| claim.get(name).is_none())
            .map(|name| (name, name)),
    );
    reached.sort_unstable();
    let (mut ours, mut theirs) = (Digests::new(claim), Digests::new(proof));
    none_of(reached.iter().filter_map(|&(name, user)| {
        let fault = match (ours.constant(name), theirs.constant(name)) {
            (Some(ours), Some(theirs)) if ours == theirs => return None,
            (Some(_), Some(_)) => "is another term in the proof than in the claim",
            // What lies below an absent constant would only bury its line.
            (Some(_), None) if user != name && proof.get(user).is_none() => return None,
            (Some(_), None) => "is in the claim, but not in the proof",
            (None, _) => "has no safe definition in the claim",
        };
        let text = match user == name {
            true => format!("{name} {fault}"),
            false => format!("{name} (in {user}) {fault}"),
        };
        Some(Fault::of(name, text))
    }))?;
    let count = reached.len();
    Ok(format!(
        "the statements and all below them, {count} constants, are the same terms in both"
    ))
}
