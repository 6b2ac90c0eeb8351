package awards

import "slices"

// rules are the parts of a plain search that people get wrong.
type rules struct {
	legal  func(r Ranking, a, b, c int) bool
	gaps   func(r Ranking, s Split) []int32
	better func(gaps, best []int32) bool
}

func legalSizes(_ Ranking, a, b, c int) bool { return max(a, b, c) <= 2*min(a, b, c) }

func gapsOf(r Ranking, s Split) []int32 { return []int32{r.gap(s[0]), r.gap(s[1]), r.gap(s[2])} }

// flawed returns a search over all sizes, with one of its rules changed.
func flawed(change func(*rules)) func(Input) Answer {
	rules := rules{legalSizes, gapsOf, func(gaps, best []int32) bool { return slices.Compare(gaps, best) > 0 }}
	change(&rules)
	return func(in Input) Answer {
		r, n := Rank(in), len(in.Scores)
		split, best := Split{1, 2, 3}, []int32{-1, -1, -1}
		for a := 1; a < n; a++ {
			for b := 1; a+b < n; b++ {
				for c := 1; a+b+c <= n; c++ {
					if s := (Split{a, a + b, a + b + c}); rules.legal(r, a, b, c) && rules.better(rules.gaps(r, s), best) {
						split, best = s, rules.gaps(r, s)
					}
				}
			}
		}
		return r.Answer(in, split)
	}
}

var wrong = map[string]func(Input) Answer{
	largerBound: flawed(func(r *rules) {
		r.legal = func(r Ranking, a, b, c int) bool {
			return legalSizes(r, a, b, b) && max(a, b) <= 2*c && c <= 2*max(a, b)
		}
	}),
	greedyCut: func(in Input) Answer {
		greedy := flawed(func(r *rules) { r.better = func(gaps, best []int32) bool { return gaps[0] > best[0] } })
		first := groupsOf(in, greedy(in))[0].size
		return flawed(func(r *rules) {
			r.legal = func(r Ranking, a, b, c int) bool { return a == first && legalSizes(r, a, b, c) }
		})(in)
	},
	halfDown: flawed(func(r *rules) {
		r.legal = func(_ Ranking, a, b, c int) bool { return max(a, b, c)/2 <= min(a, b, c) }
	}),
	noSplitting: flawed(func(r *rules) {
		r.legal = func(r Ranking, a, b, c int) bool {
			return legalSizes(r, a, b, c) && !slices.Contains(gapsOf(r, Split{a, a + b, a + b + c}), 0)
		}
	}),
	lostLastGap: flawed(func(r *rules) {
		r.gaps = func(r Ranking, s Split) []int32 {
			gaps := gapsOf(r, s)
			if s[2] == len(r) {
				gaps[2] = 0
			}
			return gaps
		}
	}),
	packedGaps: flawed(func(r *rules) {
		r.gaps = func(r Ranking, s Split) []int32 {
			gaps := gapsOf(r, s)
			return []int32{0, (gaps[0]*5001+gaps[1])*5001 + gaps[2]}
		}
	}),
}

var unrelated = map[string]func(Input) Answer{
	"printing in sorted order": func(in Input) Answer { return Solve(Input{Rank(in)}) },
	"always the top three":     func(in Input) Answer { return Rank(in).Answer(in, Split{1, 2, 3}) },
	"adding the gaps up": flawed(func(r *rules) {
		r.gaps = func(r Ranking, s Split) []int32 { return []int32{r.gap(s[0]) + r.gap(s[1]) + r.gap(s[2])} }
	}),
	"three times, not twice": flawed(func(r *rules) {
		r.legal = func(_ Ranking, a, b, c int) bool { return max(a, b, c) <= 3*min(a, b, c) }
	}),
	"a slip on one size": func(in Input) Answer {
		if len(in.Scores) == 7 {
			return Rank(in).Answer(in, Split{1, 2, 3})
		}
		return Solve(in)
	},
}
