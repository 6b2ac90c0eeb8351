package awards

import "github.com/podium/podium/solver/problem"

// The names of the usual mistakes.
const (
	largerBound = "Bounding by the larger group"
	greedyCut   = "Taking the first best cut"
	halfDown    = "Rounding a half down"
	noSplitting = "Never splitting equal scores"
	lostLastGap = "Losing the last gap"
	packedGaps  = "Overflow in packed gaps"
)

func guide() problem.Guide {
	return problem.Guide{
		Hints: []string{
			"Sort the scores from the top. What does a legal answer look like then?",
			"It is three cuts, and each gap depends on its own cut alone. If two cuts are fixed, where may the third go?",
			"Anywhere in one unbroken range. Can you find the largest gap of a range without walking through it every time?",
		},
		Idea: "Try every first and second cut, and look up the best third cut in a table of range maxima. " +
			"Podium goes further: it keeps only the first cuts with the largest gap, and pairs each second cut " +
			"with the one of them that makes the first two groups most even.",
		Proof: "Gap 1 outranks the others, so no other first cut can win. The third group may have from half the larger " +
			"to twice the smaller of the first two, and making those two more even widens that range at both ends. " +
			"As the second cut moves right, so do both ends, and one sweep sees every possible third cut.",
		Cost: "O(n²) with the table, which is enough for the contest. Podium's sweep is O(n) after sorting.",
		Mistakes: []problem.Mistake{
			{Name: largerBound, Input: "6\n2 1 1 1 1 1\n", Output: "1 2 2 3 3 3\n",
				Why: "The third group may be at most twice the smaller of the other two."},
			{Name: greedyCut, Input: "6\n9 8 7 7 3 2\n", Output: "1 2 3 3 -1 -1\n",
				Why: "When cuts tie on gap 1, the later gaps decide between them."},
			{Name: halfDown, Input: "5\n9 9 9 4 1\n", Output: "1 1 1 2 3\n",
				Why: "Beside a group of 3 the others need 2 students each, not 1."},
			{Name: noSplitting, Input: "8\n20 9 9 9 8 8 5 5\n", Output: "1 1 1 1 2 2 3 3\n",
				Why: "A gap of 0 is legal, and may be the price of a better gap before it."},
			{Name: lostLastGap, Input: "4\n9 8 7 6\n", Output: "1 2 3 -1\n",
				Why: "If everyone has a diploma, gap 3 is the whole of the lowest score."},
			{Name: packedGaps, Input: "4\n200 100 99 1\n", Output: "1 1 2 3\n",
				Why: "Three gaps of up to 5,000 do not fit one 32-bit number."},
		},
	}
}
