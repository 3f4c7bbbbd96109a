//! From a claim to the core language, by the rules of `docs/qcert.md`. Lean's tactics follow the
//! same rules, and refuse a certificate whose formula differs from theirs.

use std::rc::Rc;

use super::Claim;
use super::numbers;
use super::syntax::{Comparison, Kind, Phrase, Sort, Variable};
use crate::logic::{Formula, Name, Relation};
use crate::symbols::{Connective, Quantifier, Term};

/// An integer, as one sum less another. Its variables count from the outermost quantifier.
#[derive(Clone)]
struct Difference([Option<Rc<Term>>; 2]);

impl Difference {
    fn of(term: impl Into<Rc<Term>>) -> Self {
        Self([Some(term.into()), None])
    }

    fn negated(self) -> Self {
        let [plus, minus] = self.0;
        Self([minus, plus])
    }

    fn plus(self, other: Self) -> Self {
        let [[a, b], [c, d]] = [self.0, other.0];
        Self([add(a, c), add(b, d)])
    }

    fn natural(self) -> Rc<Term> {
        let [plus, _] = self.0;
        plus.expect("a natural number has no minus")
    }
}

fn add(left: Option<Rc<Term>>, right: Option<Rc<Term>>) -> Option<Rc<Term>> {
    match (left, right) {
        (Some(left), Some(right)) => Some(Term::Add(left, right).into()),
        (left, right) => left.or(right),
    }
}

/// That one of an integer's two parts is 0.
fn is_reduced([plus, minus]: [Term; 2]) -> Rc<Formula> {
    let is_zero = |part: Term| Formula::equation(&part.into(), &Term::constant(0u8));
    is_zero(plus).connect(Connective::Or, is_zero(minus))
}

/// Binds a variable of this sort. The two parts of an integer are marked in their names.
fn quantified(how: Quantifier, name: &str, sort: Sort, body: Rc<Formula>) -> Rc<Formula> {
    let body = match sort {
        Sort::Int => is_reduced([1, 0].map(Term::Variable)).connect(how.guard(), body),
        _ => body,
    };
    let bind = |body, name| Formula::Quantify(how, name, body).into();
    Name::of(name, sort == Sort::Int)
        .into_iter()
        .rfold(body, bind)
}

/// The values of functions that an atom has named so far: each one's name, sort and graph.
type Named = Vec<(String, Sort, Rc<Formula>)>;

#[derive(Default)]
struct Lowering {
    scope: Vec<(Variable, Difference)>,
    /// How many quantifiers stand above.
    depth: usize,
}

/// The number made of the next one or two of `count` variables or parameters.
fn fresh(sort: Sort, count: &mut usize, kind: fn(usize) -> Term) -> Difference {
    let mut next = || {
        *count += 1;
        Rc::new(kind(*count - 1))
    };
    Difference([Some(next()), (sort == Sort::Int).then(next)])
}

impl Claim {
    /// Its formula, and the names of the parameters that stand for its free variables. One that has
    /// none is lowered as a goal is.
    pub(crate) fn lowered(&self) -> (Rc<Formula>, Vec<Name>) {
        let (mut lowering, mut names, mut guards) = (Lowering::default(), Vec::new(), Vec::new());
        for variable in &self.free {
            let (first, is_int) = (names.len(), variable.0.sort == Sort::Int);
            let value = fresh(variable.0.sort, &mut first.clone(), Term::Parameter);
            lowering.scope.push((variable.clone(), value));
            guards.extend(is_int.then(|| is_reduced([first, first + 1].map(Term::Parameter))));
            names.extend(Name::of(&variable.0.name, is_int));
        }
        let how = if names.is_empty() {
            Quantifier::All
        } else {
            Quantifier::Some
        };
        let body = lowering.statement(&self.formula, how);
        let guarded = guards
            .into_iter()
            .rfold(body, |body, guard| guard.connect(Connective::And, body));
        (guarded, names)
    }
}

impl Lowering {
    /// An atom names its functions' values with `how`, the quantifier that can join the nearest one.
    fn statement(&mut self, phrase: &Phrase, how: Quantifier) -> Rc<Formula> {
        let part = |index: usize| phrase.parts[index].clone();
        match &phrase.kind {
            Kind::Truth(truth) => Formula::Truth(*truth).into(),
            Kind::Not => Formula::Not(self.statement(&part(0), how.opposite())).into(),
            &Kind::Connect(connective) => {
                let [left, right] = match connective {
                    Connective::And | Connective::Or => [how, how],
                    Connective::Implies => [how.opposite(), how],
                    Connective::Iff => [Quantifier::Some; 2],
                };
                let left = self.statement(&part(0), left);
                left.connect(connective, self.statement(&part(1), right))
            }
            Kind::Quantify(how, variable) => {
                let depth = self.depth;
                let body = self.under(variable, &part(0), *how);
                self.depth = depth;
                quantified(*how, &variable.0.name, variable.0.sort, body)
            }
            Kind::Call(named) => self.statement(&named.at(&phrase.parts), how),
            Kind::If => {
                let cases = [(part(0), part(1)), (part(0).not(), part(2))];
                let cases = cases.map(|(case, then)| case.connect(Connective::Implies, then));
                self.statement(&Phrase::chain(Connective::And, cases.into_iter()), how)
            }
            Kind::Compare(order) => match order {
                Comparison::Eq => self.atom(Relation::Eq, &phrase.parts, how),
                Comparison::Lt => self.atom(Relation::Lt, &phrase.parts, how),
                Comparison::Le => self.atom(Relation::Le, &phrase.parts, how),
                Comparison::Gt => self.atom(Relation::Lt, &[part(1), part(0)], how),
                Comparison::Ge => self.atom(Relation::Le, &[part(1), part(0)], how),
                Comparison::Ne => {
                    Formula::Not(self.atom(Relation::Eq, &phrase.parts, how.opposite())).into()
                }
            },
            Kind::HasDigits(pattern) => {
                self.atom(Relation::HasDigits(pattern.clone()), &phrase.parts, how)
            }
            _ => unreachable!("it is a statement"),
        }
    }

    /// A statement about one more variable, whose quantifier the caller supplies.
    fn under(&mut self, variable: &Variable, body: &Phrase, how: Quantifier) -> Rc<Formula> {
        let value = fresh(variable.0.sort, &mut self.depth, Term::Variable);
        self.scope.push((variable.clone(), value));
        let body = self.statement(body, how);
        self.scope.pop();
        body
    }

    fn atom(&mut self, relation: Relation, parts: &[Rc<Phrase>], how: Quantifier) -> Rc<Formula> {
        let (depth, mut named) = (self.depth, Named::new());
        let mut sides = Vec::from_iter(parts.iter().map(|part| self.number(part, &mut named).0));
        let terms = match &mut sides[..] {
            [[a, b], [c, d]] => vec![add(a.take(), d.take()), add(c.take(), b.take())],
            only => vec![only[0][0].take()],
        };
        let mut index = |part: &Rc<Term>| match **part {
            Term::Variable(level) => Some(Term::Variable(self.depth - 1 - level).into()),
            _ => None,
        };
        let terms = terms
            .into_iter()
            .map(|term| term.unwrap_or_else(|| Term::constant(0u8)).map(&mut index));
        let atom = Formula::Atom(relation, terms.collect()).into();
        self.depth = depth;
        named.into_iter().rfold(atom, |body, (name, sort, graph)| {
            quantified(how, &name, sort, graph.connect(how.guard(), body))
        })
    }

    /// Names the value of a function, which satisfies its graph.
    fn name(
        &mut self,
        function: &str,
        value: &Variable,
        graph: &Phrase,
        named: &mut Named,
    ) -> Difference {
        let number = fresh(value.0.sort, &mut self.depth.clone(), Term::Variable);
        let graph = self.under(value, graph, Quantifier::Some);
        named.push((Name::value_of(function), value.0.sort, graph));
        number
    }

    fn number(&mut self, phrase: &Phrase, named: &mut Named) -> Difference {
        let mut part = |index: usize| self.number(&phrase.parts[index], named);
        match &phrase.kind {
            Kind::Variable(variable) => {
                let found = self.scope.iter().rfind(|(known, _)| known == variable);
                found.expect("the parser binds every variable").1.clone()
            }
            Kind::Constant(value) => Difference::of(Term::constant(value.clone())),
            Kind::Add => part(0).plus(part(1)),
            Kind::Subtract => part(0).plus(part(1).negated()),
            Kind::Negate => part(0).negated(),
            Kind::Times(factor) => {
                Difference(part(0).0.map(|sum| Some(Term::Times(*factor, sum?).into())))
            }
            Kind::Apply(function) => Difference::of(Term::Apply(*function, part(0).natural())),
            Kind::Natural(_) => self.number(&numbers::word("toNat", phrase.parts.clone()), named),
            Kind::Call(function) => {
                let (arguments, outer) = (
                    Vec::from_iter((0..phrase.parts.len()).map(part)),
                    self.scope.len(),
                );
                self.scope
                    .extend(function.parameters.iter().cloned().zip(arguments));
                let number = match &function.value {
                    Some(value) => self.name(&function.name, value, &function.body, named),
                    None => self.number(&function.body, named),
                };
                self.scope.truncate(outer);
                number
            }
            Kind::If => {
                let (value, condition) = (Variable::new("y", Some(phrase.sort)), &phrase.parts[0]);
                let cases = [condition.clone(), condition.clone().not()]
                    .into_iter()
                    .zip(&phrase.parts[1..]);
                let cases = cases.map(|(case, then)| {
                    case.connect(
                        Connective::And,
                        value.phrase().compare(Comparison::Eq, then.clone()),
                    )
                });
                self.name("if", &value, &Phrase::chain(Connective::Or, cases), named)
            }
            _ => unreachable!("it is a whole number"),
        }
    }
}
