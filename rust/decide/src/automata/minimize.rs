//! The least table of a relation. Equal relations get equal tables.

use super::table::{ALWAYS, Edge, Letter, NEVER, Table};

/// Each state's incoming edges, which name their sources.
pub(super) struct Sources {
    first: Vec<u32>,
    edges: Vec<Edge>,
}

impl Sources {
    pub fn of(table: &Table) -> Self {
        let mut first = vec![0; table.size() + 1];
        for edge in table.states().flat_map(|state| table.edges(state)) {
            first[edge.target() as usize] += 1;
        }
        for state in 0..table.size() {
            first[state + 1] += first[state];
        }
        let mut edges = vec![Edge::new(0, NEVER); table.edge_count()];
        for state in table.states() {
            for edge in table.edges(state) {
                let slot = &mut first[edge.target() as usize];
                *slot -= 1;
                edges[*slot as usize] = Edge::new(edge.letter(), state);
            }
        }
        Self { first, edges }
    }

    fn leading_to(&self, state: u32) -> &[Edge] {
        &self.edges[self.first[state as usize] as usize..self.first[state as usize + 1] as usize]
    }

    /// Marks every state that leads to a marked one.
    fn spread(&self, mut marked: Vec<bool>) -> Vec<bool> {
        let mut pending: Vec<u32> = (0..marked.len() as u32).collect();
        pending.retain(|&state| marked[state as usize]);
        self.spread_from(pending, &mut marked);
        marked
    }

    /// Marks a state and all that lead to it, and tells whether it was unmarked.
    pub fn mark(&self, state: u32, marked: &mut [bool]) -> bool {
        let is_new = !std::mem::replace(&mut marked[state as usize], true);
        self.spread_from(Vec::from_iter(is_new.then_some(state)), marked);
        is_new
    }

    fn spread_from(&self, mut pending: Vec<u32>, marked: &mut [bool]) {
        while let Some(state) = pending.pop() {
            for source in self.leading_to(state) {
                if !std::mem::replace(&mut marked[source.target() as usize], true) {
                    pending.push(source.target());
                }
            }
        }
    }
}

impl Table {
    /// The least table of the same relation, numbered breadth first.
    pub fn minimized(&self) -> Self {
        let trimmed = self.trimmed();
        let classes = Partition::coarsest(&trimmed).block_of;
        trimmed.renumbered(|edge| edge.target(), |state| classes[state as usize])
    }

    /// Sends each edge after which the answer is settled to [`NEVER`] or [`ALWAYS`].
    fn trimmed(&self) -> Self {
        let sources = Sources::of(self);
        let may_accept = sources.spread(self.states().map(|s| self.accepts(s)).collect());
        let complete = |edge: &Edge| {
            let allowed = 1 << (self.arity as u32 - Letter::count_ones(edge.letter()));
            edge.target() == ALWAYS || self.edges(edge.target()).len() == allowed
        };
        let flawed = |state| !self.accepts(state) || !self.edges(state).iter().all(complete);
        let may_reject = sources.spread(self.states().map(flawed).collect());
        let settled = |edge: Edge| match edge.target() as usize {
            target if !may_accept[target] => NEVER,
            target if !may_reject[target] && complete(&edge) => ALWAYS,
            _ => edge.target(),
        };
        self.renumbered(settled, |state| state)
    }

    /// One state for each class that is reached, when each edge is sent to `target`.
    fn renumbered(&self, target: impl Fn(Edge) -> u32, class: impl Fn(u32) -> u32) -> Self {
        let mut numbers = vec![None; self.size()];
        let mut members = Vec::new();
        let mut number = |state: u32, members: &mut Vec<u32>| {
            *numbers[class(state) as usize].get_or_insert_with(|| {
                members.push(state);
                members.len() as u32 - 1
            })
        };
        let mut table = Self::unfinished(self.arity);
        for state in [NEVER, ALWAYS, target(Edge::new(0, self.start))] {
            table.start = number(state, &mut members);
        }
        while let Some(&state) = members.get(table.size()) {
            let moved = |&edge: &Edge| Edge::new(edge.letter(), number(target(edge), &mut members));
            table.push(self.accepts(state), self.edges(state).iter().map(moved));
        }
        table
    }
}

/// Hopcroft's refinement. A block is a stretch of `states`, with its marked members first.
struct Partition {
    states: Vec<u32>,
    place_of: Vec<u32>,
    block_of: Vec<u32>,
    blocks: Vec<Block>,
}

#[derive(Clone, Copy)]
struct Block {
    begin: u32,
    unmarked: u32,
    end: u32,
}

impl Partition {
    fn coarsest(table: &Table) -> Self {
        let mut partition = Self {
            states: table.states().collect(),
            place_of: table.states().collect(),
            block_of: vec![0; table.size()],
            blocks: vec![Block {
                begin: 0,
                unmarked: 0,
                end: table.size() as u32,
            }],
        };
        partition.split([NEVER].into_iter());
        partition.split([ALWAYS].into_iter());
        partition.split(table.states().filter(|&state| table.accepts(state)));
        let sources = Sources::of(table);
        let mut incoming = Vec::new();
        // A split gives its smaller half a new number, so each block takes one turn.
        let mut pending: Vec<usize> = (0..partition.blocks.len()).collect();
        while let Some(turn) = pending.pop() {
            let Block { begin, end, .. } = partition.blocks[turn];
            incoming.clear();
            for &state in &partition.states[begin as usize..end as usize] {
                incoming.extend_from_slice(sources.leading_to(state));
            }
            incoming.sort_unstable_by_key(|edge| edge.letter());
            let known = partition.blocks.len();
            for edges in incoming.chunk_by(|a, b| a.letter() == b.letter()) {
                partition.split(edges.iter().map(|edge| edge.target()));
            }
            pending.extend(known..partition.blocks.len());
        }
        partition
    }

    /// Parts these states, which are distinct, from the rest of their blocks.
    fn split(&mut self, states: impl Iterator<Item = u32> + Clone) {
        for state in states.clone() {
            let block = &mut self.blocks[self.block_of[state as usize] as usize];
            let (from, to) = (self.place_of[state as usize], block.unmarked);
            block.unmarked += 1;
            self.place_of[self.states[to as usize] as usize] = from;
            self.place_of[state as usize] = to;
            self.states.swap(from as usize, to as usize);
        }
        for state in states {
            let number = self.block_of[state as usize] as usize;
            let Block {
                begin,
                unmarked,
                end,
            } = self.blocks[number];
            self.blocks[number].unmarked = begin;
            if unmarked == begin || unmarked == end {
                continue;
            }
            let mut halves = [(begin, unmarked), (unmarked, end)];
            halves.sort_by_key(|(begin, end)| end - begin);
            let [small, large] = halves.map(|(begin, end)| Block {
                begin,
                unmarked: begin,
                end,
            });
            for &member in &self.states[small.begin as usize..small.end as usize] {
                self.block_of[member as usize] = self.blocks.len() as u32;
            }
            self.blocks[number] = large;
            self.blocks.push(small);
        }
    }
}
