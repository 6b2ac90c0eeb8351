package picture

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/words"
)

// parted returns the highest score of a table that a split treats in two ways. The
// contest allows that, so an input without names has none.
func (p *awardsPicture) parted(split awards.Split) (score string, found bool) {
	for _, cut := range split {
		if p.names.Named() && 0 < cut && cut < len(p.ranking) && p.ranking[cut-1] == p.ranking[cut] {
			return p.names.Score(p.ranking[cut]), true
		}
	}
	return "", false
}

func (p *awardsPicture) status() Node {
	t, headline, detail := p.outcome()
	return status(t, Say(headline), Sentence(detail))
}

// outcome says how good the cuts are. While the answer is hidden, it knows only the rules.
func (p *awardsPicture) outcome() (t tone, headline words.Phrase, detail words.Message) {
	if p.hidden && !p.moved {
		return tone{class: "offer", icon: RightIcon}, "Place the three cuts",
			words.Say("drag each cut to the right, to just after the last student who gets its degree")
	}
	if fault := p.split.Sizes().Broken(); !fault.Empty() {
		return bad(), "This breaks a rule", fault
	}
	if p.hidden {
		return tone{class: "offer", icon: TickIcon}, "This follows the rules",
			words.Say("send it to “Your output” to see if its gaps are the best")
	}
	gaps, best := p.ranking.Gaps(p.split), p.ranking.Gaps(p.best)
	score := p.names.Score
	tie, parted := p.parted(p.split)
	switch i, sign := gaps.Compare(best); {
	case parted && p.keepsTies:
		return short(), "Allowed, but equal scores get different results",
			words.Say("a cut goes between people who have the same score, %s", tie)
	case sign < 0:
		return short(), "Allowed, but not the best",
			words.Say("gap %d is %s, and %s is possible. An earlier gap matters more than all later ones",
				i+1, score(gaps[i]), score(best[i]))
	case sign > 0:
		return short(), "You have beaten Podium", words.Say("this split is better than ours, which is a bug in Podium")
	case parted:
		return short(), "The best gaps, but equal scores get different results",
			words.Say("a cut goes between people who have the same score, %s. The contest's rule allows that", tie)
	case p.keepsTies:
		return good(), "The best split that keeps equal scores together",
			words.Say("its gaps are %s, %s and %s. People with the same score get the same result",
				score(best[0]), score(best[1]), score(best[2]))
	}
	return good(), "A best split",
		words.Say("the largest possible gap 1 is %s. With that gap 1, the largest gap 2 is %s. With both, the largest gap 3 is %s",
			score(best[0]), score(best[1]), score(best[2]))
}

// scoreboard is the chart in words.
func (p *awardsPicture) scoreboard() Node {
	gaps, best := p.ranking.Gaps(p.split), p.ranking.Gaps(p.best)
	deciding, sign := gaps.Compare(best)
	head := columns("Group", "Gap", "Best", "Move cut")
	if p.hidden {
		head = columns("Group", "Gap", "Move cut")
	}
	var rows Parts
	for i, cut := range p.split {
		gap := El("td", Text("–"))
		if hasGap(p.split, i) {
			gap = El("td", ClassIf(sign < 0 && i == deciding, "culprit"), El("strong", Text(p.names.Score(gaps[i]))))
		}
		rows = append(rows, El("tr",
			El("th", Attr("scope", "row"), El("span.medal", Class(resultClass(int32(i+1)))),
				Heading(awards.DegreeName(i+1)), El("small", Said(p.members(i)))),
			gap,
			If(!p.hidden, El("td", Text(p.names.Score(best[i])))),
			El("td",
				step(LeftIcon, Say("Move cut %d left", i+1), cut > 0, func() { p.move(p.split, i, cut-1) }),
				step(RightIcon, Say("Move cut %d right", i+1), cut < len(p.ranking), func() { p.move(p.split, i, cut+1) }),
			),
		))
	}
	return El("table.scoreboard", head, El("tbody", rows))
}

// members describes the group that ends at a cut, counted from 0.
func (p *awardsPicture) members(cut int) words.Message {
	size, end := p.split.Sizes()[cut], p.split[cut]
	if size == 0 {
		return words.Say("no students")
	}
	high, low := p.names.Score(p.ranking[end-size]), p.names.Score(p.ranking[end-1])
	if high == low {
		return words.Plural(size, "%s student, with score %s", "%s students, with score %s", high)
	}
	return words.Say("%s students, with scores %s to %s", words.Number(size), low, high)
}
