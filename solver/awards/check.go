package awards

import (
	"fmt"
	"slices"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// Gaps holds the three gaps. An earlier one counts for more than any later one.
type Gaps [3]int32

func (g Gaps) String() string { return g.in(problem.Labels{}) }

// in writes the gaps in a table's own units.
func (g Gaps) in(labels problem.Labels) string {
	return fmt.Sprintf("%s, %s, %s", labels.Score(g[0]), labels.Score(g[1]), labels.Score(g[2]))
}

// Compare returns the first index at which g and other differ, and the sign of
// g's lead there. The sign is 0 if they are equal.
func (g Gaps) Compare(other Gaps) (index, sign int) {
	for index < 2 && g[index] == other[index] {
		index++
	}
	return index, slices.Compare(g[:], other[:])
}

// Sizes holds the numbers of students with degree 1, 2 and 3.
type Sizes [3]int

// Fault says which rule the sizes break, or is empty.
func (s Sizes) Fault() string { return s.Broken().String() }

// Broken is [Sizes.Fault] as a message.
func (s Sizes) Broken() words.Message {
	small := slices.Index(s[:], slices.Min(s[:]))
	large := slices.Index(s[:], slices.Max(s[:]))
	switch {
	case s[small] == 0:
		return words.Say("nobody has %v, but every degree must be given", DegreeName(small+1))
	case s[large] > 2*s[small]:
		return words.Say("%v has %s students and %v has only %s, but no degree may have more than twice as many as another",
			DegreeName(large+1), words.Number(s[large]), DegreeName(small+1), words.Number(s[small]))
	}
	return words.Message{}
}

// A group is the students who have one result. lowest and highest are the indexes of
// those with its lowest and highest score, or -1 if it is empty.
type group struct{ size, lowest, highest int }

// groups holds degrees 1 to 3, then no diploma.
type groups [4]group

// groupIndex returns the place of a result in [groups], or -1.
func groupIndex(result int32) int { return slices.Index([]int32{1, 2, 3, None}, result) }

// firstStray returns the first student whose result is not a possible one, or -1.
func firstStray(a Answer) int {
	return slices.IndexFunc(a, func(result int32) bool { return groupIndex(result) < 0 })
}

func groupsOf(in Input, a Answer) groups {
	empty := group{lowest: -1, highest: -1}
	all := groups{empty, empty, empty, empty}
	for student, result := range a {
		g := &all[groupIndex(result)]
		score := in.Scores[student]
		if g.size == 0 || score < in.Scores[g.lowest] {
			g.lowest = student
		}
		if g.size == 0 || score > in.Scores[g.highest] {
			g.highest = student
		}
		g.size++
	}
	return all
}

// gaps returns the gap below each degree. Every degree must have a student.
func (g groups) gaps(in Input) (gaps Gaps) {
	for i := range gaps {
		gaps[i] = in.Scores[g[i].lowest]
		if g[i+1].size > 0 {
			gaps[i] -= in.Scores[g[i+1].highest]
		}
	}
	return gaps
}

// Check judges theirs by the rules, and its gaps by those of ours, which must
// be legal. It is linear. Messages count students from 1.
func Check(in Input, ours, theirs Answer) problem.Verdict {
	return check(in, ours, theirs, problem.Labels{})
}

func check(in Input, ours, theirs Answer, labels problem.Labels) problem.Verdict {
	if len(theirs) != len(in.Scores) {
		return problem.Malformed.Say(words.Say(
			"there are %d students, so the output needs as many numbers, but it has %d", len(in.Scores), len(theirs)))
	}
	if i := firstStray(theirs); i >= 0 {
		said := words.Say("%s gets %d, but a result must be 1, 2, 3, or -1 for no diploma", studentName(labels, i), theirs[i])
		return problem.WrongAnswer.Say(said).Blame(i)
	}

	g := groupsOf(in, theirs)
	for i, better := range g {
		for _, worse := range g[i+1:] {
			if better.size > 0 && worse.size > 0 && in.Scores[worse.highest] > in.Scores[better.lowest] {
				said := words.Say(
					"%s (score %s) gets a worse result than %s (score %s), but a higher score may not get a worse result",
					studentName(labels, worse.highest), labels.Score(in.Scores[worse.highest]),
					studentName(labels, better.lowest), labels.Score(in.Scores[better.lowest]))
				return problem.WrongAnswer.Say(said).Blame(worse.highest, better.lowest)
			}
		}
	}
	sizes := Sizes{g[0].size, g[1].size, g[2].size}
	if fault := sizes.Broken(); !fault.Empty() {
		return problem.WrongAnswer.Say(fault)
	}

	gaps, best := g.gaps(in), groupsOf(in, ours).gaps(in)
	switch i, sign := gaps.Compare(best); {
	case sign > 0:
		return problem.OurFailure.Say(words.Say(
			"your gaps %s are better than Podium's %s, so Podium is wrong", gaps.in(labels), best.in(labels)))
	case sign < 0:
		verdict := problem.WrongAnswer.Say(words.Say(
			"your output follows the rules, but gap %d can be larger: your gaps are %s and the best are %s",
			i+1, gaps.in(labels), best.in(labels)))
		verdict.Hint = words.Say("your output follows the rules, but its gaps %s are not the best", gaps.in(labels))
		if g[i+1].size == 0 {
			return verdict.Blame(g[i].lowest)
		}
		return verdict.Blame(g[i].lowest, g[i+1].highest)
	}
	return problem.Accepted.Say(words.Say("your output follows the rules and has the best gaps: %s", gaps.in(labels)))
}

// studentName is what a verdict calls a student. The quotes keep a name as it is
// written when the first letter of a sentence is made a capital.
func studentName(labels problem.Labels, student int) words.Message {
	if labels.Named() {
		return words.Say("“%s”", labels.Name(student))
	}
	return words.Say("student %d", student+1)
}

// DegreeName names a degree inside a sentence. The three that exist have phrases of
// their own, because other languages do not write them with digits.
func DegreeName(degree int) words.Message {
	switch degree {
	case 1:
		return words.Say("degree 1")
	case 2:
		return words.Say("degree 2")
	case 3:
		return words.Say("degree 3")
	}
	return words.Say("degree %d", degree)
}
