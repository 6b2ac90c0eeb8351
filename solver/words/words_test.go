package words

import "testing"

func TestWords(t *testing.T) {
	for _, c := range [][2]string{
		{Number(0), "0"},
		{Number(999), "999"},
		{Number(-100), "-100"},
		{Number(-1000), "-1,000"},
		{Number(1_000_000), "1,000,000"},
		{Count(1, "score"), "1 score"},
		{Count(0, "score"), "0 scores"},
		{Ordinal(1), "1st"},
		{Ordinal(12), "12th"},
		{Ordinal(22), "22nd"},
		{Ordinal(111), "111th"},
		{Ordinal(1003), "1,003rd"},
		{Sentence("line 2 is empty"), "Line 2 is empty."},
		{Lower("Forgetting draws"), "forgetting draws"},
		{Lower("忘了平局"), "忘了平局"},
		{Lower(""), ""},
		{Sentence("n is 0"), "n is 0."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
