//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/podium/podium/web/internal/chrome"
)

// These are right Soccer programs, written as a contestant would.
const (
	contestCPP    = "web/bench/contest/soccer.cpp"
	contestPython = "web/bench/contest/soccer.py"
)

// benchCompiler holds the page's C++ against g++: the compile, and the largest test.
func benchCompiler(dir string) error {
	native := filepath.Join(dir, "native")
	if err := shell(`bin/podium gen soccer --shape largest --size 100000 --seed 1 > "$0.in"`, native); err != nil {
		return err
	}
	source, err := os.ReadFile(contestCPP)
	if err != nil {
		return err
	}
	input, err := os.ReadFile(native + ".in")
	if err != nil {
		return err
	}
	compile := &job{input: os.DevNull, args: []string{"sh", "-c", `${CXX:-g++} -O2 -o "$0" "$1"`, native, contestCPP}}
	run := &job{input: native + ".in", args: []string{native}}

	return chrome.Visit("dist", func(tab *chrome.Tab, url string) error {
		tab.Open(url)
		tab.Do(`window.input = new TextEncoder().encode(%s)`, string(input))
		tab.Do(`window.runner = await podiumPrograms.runner(), await runner.load("cpp", () => {})`)
		timed := func(expression string, texts ...string) float64 {
			return chrome.Eval[float64](tab, `-performance.now() + (`+expression+`, performance.now())`, texts...)
		}
		var compiles, runs []float64
		for i := range 5 {
			edited := fmt.Sprintf("%s// edit %d\n", source, i)
			compiles = append(compiles, timed(`window.build = await runner.build({language: "cpp", source: %s, checked: false, memoryLimit: 2**28})`, edited))
			if err := compile.run(); err != nil {
				return err
			}
			for range 5 {
				runs = append(runs, timed(`window.run = await build.program.run({input: input.slice(), timeLimit: 2e4, outputLimit: 2**24})`))
				tab.Wait(`run.end === "exit" && run.output.length > 400000`)
				if err := run.run(); err != nil {
					return err
				}
			}
			tab.Do(`build.program.release()`)
		}
		row("program: compile C++ with `bits/stdc++.h`", "ms", median(compiles), median(compile.times), "`g++ -O2`", 1)
		row("… run it on the largest Soccer test", "ms", median(runs), median(run.times), "native", 3)
		return nil
	})
}

func benchCPPSearch(dir string) error {
	native := filepath.Join(dir, "searched")
	if err := shell(`${CXX:-g++} -O2 -o "$0" "$1"`, native, contestCPP); err != nil {
		return err
	}
	return benchSearch("C++", contestCPP, "//", 3, native)
}

func benchPythonSearch(string) error {
	// The python3 on the path may be a version manager's script, which is slow to start.
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		return err
	}
	return benchSearch("Python", contestPython, "#", 1.0/5, string(python), contestPython)
}

// searchWatch notes the moments of a search by the titles of its report.
const searchWatch = `(window.moments = {}, addEventListener("click", click => {
	moments.pressed = click.timeStamp
	new MutationObserver((_, observer) => {
		const {textContent, dataset: {status}} = $("#report")
		if (textContent.includes("Looking for")) moments.began ??= performance.now()
		else if (moments.began) moments.searched ??= performance.now()
		if (status && status !== "running") moments.ended = performance.now(), observer.disconnect()
	}).observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true})
}, {once: true, capture: true}))`

// testsPassed reads from a report how many tests its search has made.
const testsPassed = `Number($("#report").textContent.match(/It passed ([\d,]+) tests/)[1].replace(",", ""))`

// The moments of a search, in ms.
type moments struct {
	Pressed  float64 // the button
	Began    float64 // the first test, once the program is built
	Searched float64 // the last test, before the checked build and the score
	Ended    float64 // the whole report
}

// search pastes a program and presses Find my bug, which must end with a status.
func search(tab *chrome.Tab, source, status string) moments {
	tab.Copy(source)
	tab.Do(`$("#code").focus()`)
	tab.Shortcut("a", "selectAll")
	tab.Shortcut("v", "paste")
	tab.Wait(`!$("#report").dataset.status`)
	tab.Do(searchWatch)
	tab.Click("#find")
	// A search can outlast Wait's patience, and Wait's pace would slow it.
	for deadline := time.Now().Add(10 * time.Minute); time.Now().Before(deadline); time.Sleep(250 * time.Millisecond) {
		if chrome.Eval[bool](tab, `"ended" in moments`) {
			break
		}
	}
	tab.Wait(`$("#report").dataset.status === %s`, status)
	return chrome.Eval[moments](tab, "moments")
}

// benchSearch makes one search on the right program. It then makes 20 on one that
// forgets what a close game does, each after an edit.
func benchSearch(language, file, comment string, target float64, native ...string) error {
	right, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	wrong := strings.Replace(string(right), " + (high - low < 3)", "", 1)

	return chrome.Visit("dist", func(tab *chrome.Tab, url string) error {
		tab.Open(url + "#p=soccer")
		tab.Click("#code")
		tab.Wait(`$("#code").isContentEditable`)
		full := search(tab, string(right), "passed")

		// Either side may skip tests of a slow program, so the command is told the page's count.
		runs := strconv.Itoa(chrome.Eval[int](tab, testsPassed))
		stress := []string{"bin/podium", "stress", "soccer", "--runs", runs, "--timeout", "20s", "--"}
		command := &job{input: os.DevNull, args: append(stress, native...)}
		if err := command.run(); err != nil {
			return fmt.Errorf("podium stress: %w", err)
		}
		row("program: search on right "+language+", "+runs+" tests", "s", (full.Searched-full.Began)/1e3, command.times[0]/1e3, "`podium stress`", target)
		row("… button to the whole report, with its score", "s", (full.Ended-full.Pressed)/1e3, 60, "the limit", 1)

		var failing, memory []float64
		for i := range 20 {
			m := search(tab, fmt.Sprintf("%s%s edit %d\n", wrong, comment, i), "failed")
			failing = append(failing, m.Ended-m.Pressed)
			megabytes, err := childrenMemory()
			if err != nil {
				return err
			}
			memory = append(memory, megabytes)
		}
		// Only the first failure is found afresh; later searches start from it.
		row("… the same for a known mistake, shrunk", "s", failing[0]/1e3, 10, "the limit", 1)
		row("… the browser's memory in such searches 16 to 20", "MB", median(memory[15:]), median(memory[5:10]), "in 6 to 10", 1.1)
		return nil
	})
}

// childrenMemory returns the resident megabytes of all processes below this one, which are the browser's.
func childrenMemory() (float64, error) {
	table, err := exec.Command("ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=").Output()
	if err != nil {
		return 0, err
	}
	children, kilobytes := map[int][]int{}, map[int]int{}
	for line := range strings.Lines(string(table)) {
		var pid, parent, resident int
		if _, err := fmt.Sscan(line, &pid, &parent, &resident); err != nil {
			return 0, err
		}
		children[parent] = append(children[parent], pid)
		kilobytes[pid] = resident
	}
	total := 0
	for queue := children[os.Getpid()]; len(queue) > 0; queue = queue[1:] {
		total += kilobytes[queue[0]]
		queue = append(queue, children[queue[0]]...)
	}
	return float64(total) * 1024 / 1e6, nil
}
