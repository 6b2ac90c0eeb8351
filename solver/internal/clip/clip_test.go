package clip

import "testing"

func TestToCountsCharacters(t *testing.T) {
	for text, want := range map[string]string{"": "", "abc": "abc", "abcd": "abc…", "样例输入": "样例输…"} {
		if got := To(text, 3); got != want {
			t.Errorf("To(%q, 3) = %q, want %q", text, got, want)
		}
	}
}
