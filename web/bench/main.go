//go:build unix

// Bench prints the table of docs/performance.md. "make bench" runs it, after
// building bin/podium and dist.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

func main() {
	only := flag.String("only", "command download page compiler cpp python", "the parts to run")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*only); err != nil {
		log.Fatal(err)
	}
}

func run(only string) error {
	dir, err := os.MkdirTemp("", "podium")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	fmt.Println("| What | Podium | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|")
	var took []string
	for _, part := range []struct {
		name string
		run  func(dir string) error
	}{
		{"command", benchCommand}, {"download", benchDownload}, {"page", benchPage},
		{"compiler", benchCompiler}, {"cpp", benchCPPSearch}, {"python", benchPythonSearch},
	} {
		if strings.Contains(only, part.name) {
			start := time.Now()
			if err := part.run(dir); err != nil {
				return fmt.Errorf("%s: %w", part.name, err)
			}
			took = append(took, fmt.Sprintf("%s %.0f s", part.name, time.Since(start).Seconds()))
		}
	}
	log.Println("took:", strings.Join(took, ", "))
	return nil
}

// noTarget is the target of a figure that only explains another.
const noTarget = 0

// row prints a figure beside the one that it is held against, and whether their
// ratio is at most the target.
func row(what, unit string, ours, theirs float64, against string, target float64) {
	ratio := func(r float64) string {
		if r < 0.1 {
			return fmt.Sprintf("1/%.0f", 1/r)
		}
		return fmt.Sprintf("%.2f", r)
	}
	figure := func(x float64) string {
		if x >= 100 {
			return fmt.Sprintf("%.0f %s", x, unit)
		}
		return fmt.Sprintf("%.3g %s", x, unit)
	}
	var aim, met string
	switch {
	case target == noTarget:
	case ours/theirs <= target:
		aim, met = ratio(target), "yes"
	default:
		aim, met = ratio(target), "**no**"
	}
	fmt.Printf("| %s | %s | %s, %s | %s | %s | %s |\n", what, figure(ours), figure(theirs), against, ratio(ours/theirs), aim, met)
}

func median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

// shell runs a script, in which $0 and on are args.
func shell(script string, args ...string) error {
	if out, err := exec.Command("sh", append([]string{"-ec", script}, args...)...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", script, err, out)
	}
	return nil
}
