package soccer

import (
	"slices"

	"github.com/podium/podium/solver/words"
)

// mostNamed is how many other games a sentence names before it only counts them.
const mostNamed = 6

// Sentences says what the team must do for its best place and which other results
// it needs, then gives its worst place. Each result of its own that can be enough
// is in one sentence, shared with those that need the same. There are at most four
// sentences, of bounded length, and the time is linear.
func (o Outlook) Sentences(in Input, name func(team int) string) []words.Message {
	club, best := name(o.Team), words.Place(o.Best)
	if o.Best == o.Worst {
		return []words.Message{words.Say("%s will finish %s, whatever happens", club, best)}
	}
	opponent := name(int(in.Pairs[slices.Index(in.Pairs, int32(o.Team))^1]))

	var sentences []words.Message
	for from := 0; from < len(o.Own); {
		needs, _ := o.needs(in, o.Own[from])
		to := from
		for to+1 < len(o.Own) && o.needsTheSame(in, o.Own[to+1], needs) {
			to++
		}
		conditions := needClauses(in, needs, name)
		switch own := ownClause(from, to, opponent); {
		case own.Empty():
			sentences = append(sentences,
				words.Say("%s can finish %s if %s, even if they lose to %s", club, best, allOf(conditions), opponent))
		case from == 0:
			sentences = append(sentences, words.Say("%s can finish %s if %s", club, best, allOf(slices.Insert(conditions, 0, own))))
		default:
			sentences = append(sentences, words.Say("they can also finish %s if %s", best, allOf(slices.Insert(conditions, 0, own))))
		}
		from = to + 1
	}
	return append(sentences, words.Say("at worst, they finish %s", words.Place(o.Worst)))
}

func (o Outlook) needsTheSame(in Input, own Result, needs []Need) bool {
	others, _ := o.needs(in, own)
	return slices.EqualFunc(needs, others, func(a, b Need) bool { return a.Game == b.Game && slices.Equal(a.Results, b.Results) })
}

// ownClause describes a run of the team's own results, which are counted from the
// win down. It is empty for all three.
func ownClause(from, to int, opponent string) words.Message {
	const won, drawn, lost = 0, 1, 2
	switch [2]int{from, to} {
	case [2]int{won, won}:
		return words.Say("they beat %s", opponent)
	case [2]int{won, drawn}:
		return words.Say("they do not lose to %s", opponent)
	case [2]int{drawn, drawn}:
		return words.Say("they draw with %s", opponent)
	case [2]int{drawn, lost}:
		return words.Say("they draw with or lose to %s", opponent)
	case [2]int{lost, lost}:
		return words.Say("they lose to %s", opponent)
	}
	return words.Message{}
}

func needClauses(in Input, needs []Need, name func(team int) string) []words.Message {
	var clauses []words.Message
	for i, need := range needs {
		if left := len(needs) - i; i == mostNamed-1 && left > 1 {
			return append(clauses, words.Say("%s other games go their way", words.Number(left)))
		}
		first, second := in.Game(need.Game)
		clauses = append(clauses, need.clause(name(int(first)), name(int(second))))
	}
	return clauses
}

// clause describes a need from the side of the team that must be held back.
func (n Need) clause(first, second string) words.Message {
	drawWorks := slices.Contains(n.Results, Draw)
	switch {
	case len(n.Results) == 1 && drawWorks:
		return words.Say("%s draw with %s", first, second)
	case len(n.Results) == 2 && !drawWorks:
		return words.Say("%s do not draw with %s", first, second)
	}
	rival, other := first, second
	if slices.Contains(n.Results, FirstWins) {
		rival, other = second, first
	}
	if drawWorks {
		return words.Say("%s do not beat %s", rival, other)
	}
	return words.Say("%s lose to %s", rival, other)
}

// allOf lists one or more conditions that must all hold.
func allOf(conditions []words.Message) words.Message {
	list, last := conditions[0], len(conditions)-1
	if last == 0 {
		return list
	}
	for _, condition := range conditions[1:last] {
		list = words.Say("%s, %s", list, condition)
	}
	return words.Say("%s, and %s", list, conditions[last])
}
