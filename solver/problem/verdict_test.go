package problem

import "testing"

func TestEveryStatusHasWords(t *testing.T) {
	for status, want := range map[Status]string{
		Accepted: "ok", WrongAnswer: "wrong answer", Malformed: "wrong output format", OurFailure: "FAIL",
		4: "Status(4)", -1: "Status(-1)",
	} {
		if got := status.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
