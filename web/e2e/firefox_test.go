package e2e

import (
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/podium/podium/web/internal/firefox"
)

func TestFindMyBugInFirefox(t *testing.T) {
	host := httptest.NewServer(site())
	t.Cleanup(host.Close)
	w := firefox.Start(t)
	w.Open(host.URL + "/#p=soccer")
	w.Click("#code")
	w.Wait(`$("#code").isContentEditable`)

	try := func(source, button, want string) {
		t.Helper()
		w.Paste("#code", source)
		w.Wait(`!$("#report").dataset.status`)
		w.Click(button)
		w.Wait(`["passed", "failed", "error"].includes($("#report").dataset.status)`)
		if report := w.Text(`$("#report").innerText`); !strings.Contains(report, want) {
			t.Fatalf("the report reads %q, want %q, for\n%s", report, want, source)
		}
	}
	for _, name := range []string{"soccer.py", "soccer.cpp"} {
		right, err := os.ReadFile("../bench/contest/" + name)
		if err != nil {
			t.Fatal(err)
		}
		forgetsCloseGames := strings.Replace(string(right), " + (high - low < 3)", "", 1)
		try(forgetsCloseGames, "#find", "Wrong answer")
		if input := w.Text(`$("#input").value`); len(strings.Fields(input)) != 9 {
			t.Errorf("%s: the failing input is not one of two games: %q", name, input)
		}
		try(string(right), "#run", "Right on this input")
	}
}
