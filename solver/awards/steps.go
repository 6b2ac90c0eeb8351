package awards

import (
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// A Stage says how much of the work is done at a [Step].
type Stage int

// The stages, in order.
const (
	Read      Stage = iota // the scores are in input order
	Sorted                 // they are ranked
	Measured               // the gaps are known, and the cuts are being chosen
	HandedOut              // every student has a result
)

// A Span is the cuts from From to To, both included.
type Span struct{ From, To int }

// A Step is one move of [Ranking.Best], with what is known after it.
type Step struct {
	problem.Step
	Stage Stage
	Legal [3][]Span  // where each cut may go, in rising order
	Kept  [3][]int32 // the places of each cut that are still in play, in rising order
	Split Split      // the answer, once it is handed out
}

// mostTiesShown is how many tied cuts get a step each. One more step sums up all.
const mostTiesShown = 8

// A story collects steps. Each is a copy of now, which is changed between them.
type story struct {
	ranking Ranking
	labels  problem.Labels
	now     Step
	steps   []Step
}

// Steps tells how the best split is found, in at most 30 steps for any input.
func (r Ranking) Steps(labels problem.Labels) []Step {
	s := &story{ranking: r, labels: labels}
	s.tell("score = ", words.Say("we start with the scores of %s students, in input order", words.Number(len(r))))
	s.now.Stage = Sorted
	s.tell("order = ", words.Say("sort the scores from high to low, so that an answer is three cuts in this row"))
	s.now.Stage = Measured
	s.tell("gap = ", words.Say("the gap at a cut is the score before it minus the score after it, and after the last student we use 0"))

	firsts := s.firstCut()
	s.thirdCut(s.secondCut(firsts))

	best := r.Best()
	s.now = Step{Stage: HandedOut, Split: best}
	for i, cut := range best {
		s.now.Kept[i] = []int32{int32(cut)}
	}
	s.tell("degrees = ", words.Say("the three cuts give each student a result, and the gaps are %s", r.Gaps(best).in(labels)))
	return s.steps
}

// tell records the present state as a step. It is not inlined, because its many
// calls would swell the page's download.
//
//go:noinline
func (s *story) tell(code string, said words.Message) {
	s.now.Code = code
	s.now.Said = said
	s.steps = append(s.steps, s.now)
}

// keep tells which places of a cut, counted from 0, have the largest gap.
func (s *story) keep(code string, cut int, tied []int32) {
	s.now.Kept[cut] = tied
	gap := s.labels.Score(s.ranking.gap(int(tied[0])))
	if len(tied) == 1 {
		s.tell(code, words.Say("the largest gap there is %s, so cut %d goes after position %s", gap, cut+1, words.Number(tied[0])))
		return
	}
	s.tell(code, words.Say("the largest gap there is %s and %s places have it, so we keep them all for cut %d and let the later gaps decide",
		gap, words.Number(len(tied)), cut+1))
}

func (s *story) firstCut() []int32 {
	last := 1
	for next := 2; next+2*halfUp(next) <= len(s.ranking); next++ {
		last = next
	}
	s.now.Legal[0] = []Span{{1, last}}
	s.tell("legal1 = ", words.Plural(last,
		"degree 1 can have only %s student, or too few are left for degrees 2 and 3",
		"degree 1 can have at most %s students, or too few are left for degrees 2 and 3"))
	firsts := s.ranking.bestFirstCuts()
	s.keep("firsts = ", 0, firsts)
	return firsts
}

func (s *story) secondCut(firsts []int32) []pair {
	var all []Span
	for i, first := range firsts {
		span := secondCuts(int(first), len(s.ranking))
		all = join(all, span)
		if i < mostTiesShown {
			s.now.Kept[0] = firsts[i : i+1]
			s.now.Legal[1] = []Span{span}
			s.tell("legal2 = ", words.Say("with cut 1 after position %s, the rule on group sizes lets cut 2 go %s",
				words.Number(first), span.where()))
		}
	}
	if len(firsts) > 1 {
		s.now.Kept[0] = firsts
		s.now.Legal[1] = all
		s.tell("legal2 = ", words.Say("cut 2 may go to any place that one of the %s kept places of cut 1 allows", words.Number(len(firsts))))
	}
	pairs := s.ranking.bestSecondCuts(firsts)
	seconds := make([]int32, len(pairs))
	for i, p := range pairs {
		seconds[i] = p.second
	}
	s.keep("seconds = ", 1, seconds)
	return pairs
}

func (s *story) thirdCut(pairs []pair) {
	kept := s.now.Kept
	var all []Span
	for i, p := range pairs {
		from, to := p.thirdCuts(len(s.ranking))
		span := Span{from, to}
		all = join(all, span)
		if i < mostTiesShown {
			s.now.Kept[0] = []int32{p.first}
			s.now.Kept[1] = []int32{p.second}
			s.now.Legal[2] = []Span{span}
			phrase := words.Phrase("with cuts after positions %s and %s, the rule on group sizes lets cut 3 go %s")
			if len(kept[0]) > 1 {
				phrase = "cut 1 after position %s makes the most even groups with cut 2 after position %s, and then cut 3 may go %s"
			}
			s.tell("legal3 = ", words.Say(phrase, words.Number(p.first), words.Number(p.second), span.where()))
		}
	}
	if len(pairs) > 1 {
		s.now.Kept = kept
		s.now.Legal[2] = all
		s.tell("legal3 = ", words.Say("cut 3 may go to any place that one of the %s kept places of cut 2 allows", words.Number(len(pairs))))
	}
	s.keep("best(legal3)", 2, []int32{int32(s.ranking.Best()[2])})
}

// secondCuts returns the second cuts that leave room for a third, after a legal first.
func secondCuts(first, n int) Span {
	left := n - first
	// The second group is at most twice the first. It must also leave a third group
	// that is at least half of the first, and at least half of itself.
	largest := min(2*first, left-halfUp(first), 2*left/3)
	return Span{From: first + halfUp(first), To: first + largest}
}

// join adds a span to others, none of which starts later.
func join(spans []Span, next Span) []Span {
	last := len(spans) - 1
	if last < 0 || next.From > spans[last].To+1 {
		return append(spans, next)
	}
	spans[last].To = max(spans[last].To, next.To)
	return spans
}

func (s Span) where() words.Message {
	if s.From == s.To {
		return words.Say("only after position %s", words.Number(s.From))
	}
	return words.Say("after any position from %s to %s", words.Number(s.From), words.Number(s.To))
}
