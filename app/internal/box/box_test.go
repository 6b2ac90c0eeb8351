package box

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"pgregory.net/rapid"
)

// undoAll returns the texts that Undo goes through.
func undoAll(b *Box) (values []string) {
	for b.CanUndo() {
		b.Undo()
		values = append(values, b.Text().Value)
	}
	return values
}

func TestRunsOfKeysAreSteps(t *testing.T) {
	var b Box
	b.Set(NewText("old"))
	for _, value := range []string{"1", "12", "12é", "12é\n", "12é\n3", "12é\n", "12é", "12", "12 pasted"} {
		b.Type(value)
	}
	want := []string{"12", "12é\n3", "12é\n", "12é", "old"}
	if got := undoAll(&b); !slices.Equal(got, want) {
		t.Errorf("Undo gives %q, want %q", got, want)
	}
}

func TestUndoReachesAllThatWasSetAndNothingElse(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" && seed.Set("1") != nil {
		t.Fatal("the seed cannot be set")
	}
	rapid.Check(t, func(t *rapid.T) {
		var b Box
		b.Set(Text{})
		held, whole := []string{""}, []string{}
		values := rapid.StringOfN(rapid.RuneFrom([]rune("1é\n")), 0, 3, -1)
		t.Repeat(map[string]func(*rapid.T){
			"set": func(t *rapid.T) {
				value := "set " + values.Draw(t, "value")
				b.Set(NewText(value))
				whole = append(whole, value)
			},
			"type": func(t *rapid.T) { b.Type(values.Draw(t, "value")) },
			"undo": func(*rapid.T) { b.Undo() },
			"redo": func(*rapid.T) { b.Redo() },
			"":     func(*rapid.T) { held = append(held, b.Text().Value) },
		})
		b.Set(NewText("last"))
		reached := undoAll(&b)
		for _, value := range reached {
			if !slices.Contains(held, value) {
				t.Fatalf("Undo gives %q, which the box never held", value)
			}
		}
		for _, value := range whole {
			if !slices.Contains(reached, value) {
				t.Fatalf("Undo does not reach %q", value)
			}
		}
	})
}

func TestLargeTextsPushOutOnlyEachOther(t *testing.T) {
	var b Box
	b.Set(NewText("typed"))
	for i := range MaxLargeSteps + 2 {
		if b.Forgot() {
			t.Fatalf("a text is forgotten after %d large ones", i)
		}
		b.Set(NewText(strings.Repeat(" ", MaxEditableSize+1+i)))
	}
	if got := undoAll(&b); !b.Forgot() || len(got) != MaxLargeSteps+1 || got[MaxLargeSteps] != "typed" {
		t.Errorf("Undo goes through %d texts", len(got))
	}
}

func TestAKeyNeverEmptiesItsBox(t *testing.T) {
	var b Box
	lines := strings.Repeat("\n", MaxEditableLines)
	b.Set(NewText(lines))
	b.Type(lines + "\n")
	if b.Text().Held {
		t.Error("the text is held")
	}
}

func TestEqualLargeTextsShareTheirMemory(t *testing.T) {
	var b Box
	for i := range 10 {
		b.Set(NewText(strings.Repeat(" ", MaxEditableSize+1+i%2)))
	}
	copies := map[*byte]bool{}
	for _, text := range b.History() {
		copies[unsafe.StringData(text.Value)] = true
	}
	if len(copies) > 3 {
		t.Errorf("two texts are kept in %d copies", len(copies))
	}
}
