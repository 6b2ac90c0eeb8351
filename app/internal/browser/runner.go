//go:build js && wasm

package browser

import (
	"context"
	"time"

	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/solver/words"
)

// A runner is the Runner of web/programs/contract.ts.
type runner struct {
	programs value // undefined if the site was built without npm
	js       value // once it has been loaded
}

// Runner implements [state.Host].
func (b *Browser) Runner() program.Runner { return &runner{programs: b.window.get("podiumPrograms")} }

// Go implements [state.Host].
func (b *Browser) Go(work func()) { go work() }

// wait blocks until a promise settles. If the context ends first, it stops the
// runner. It must not be called from an event's own goroutine.
func (r *runner) wait(ctx context.Context, start func() (promise value)) value {
	if ctx.Err() != nil {
		return value{err: ctx.Err()}
	}
	settled := make(chan value, 1)
	start().await(func(result value) { settled <- result })
	select {
	case result := <-settled:
		return result
	case <-ctx.Done():
		r.js.call("stop")
		return value{err: ctx.Err()}
	}
}

func (r *runner) Load(ctx context.Context, l program.Language, progress func(received, total int)) error {
	if !r.programs.truthy() {
		return program.ErrNotInstalled
	}
	r.js = r.wait(ctx, func() value { return r.programs.call("runner") })
	if r.js.err != nil {
		return r.js.err
	}
	listener, release := callbackOf(func(args []value) {
		if len(args) == 2 && ctx.Err() == nil {
			progress(args[0].integer(), args[1].integer())
		}
	})
	return r.wait(ctx, func() value {
		loading := r.js.call("load", string(l), listener)
		loading.await(func(value) { release() }) // which may be after a stop
		return loading
	}).err
}

func (r *runner) Build(ctx context.Context, request program.BuildRequest) (program.Build, error) {
	js := construct("Object")
	js.set("language", string(request.Language))
	js.set("source", request.Source)
	js.set("checked", request.Checked)
	js.set("memoryLimit", request.MemoryLimit)
	result := r.wait(ctx, func() value { return r.js.call("build", js) })

	build := program.Build{Unsupported: result.get("status").text() == "unsupported", Log: result.get("log").text()}
	for _, item := range result.get("diagnostics").items() {
		build.Diagnostics = append(build.Diagnostics, *diagnosticOf(item))
	}
	if built := result.get("program"); built.truthy() {
		build.Executable = &executable{runner: r, js: built}
	}
	return build, result.err
}

type executable struct {
	runner *runner
	js     value
}

func (e *executable) Release() { e.js.call("release") }

func (e *executable) Run(ctx context.Context, input string, timeLimit time.Duration, outputLimit int) (program.Run, error) {
	request := construct("Object")
	request.set("input", arrayOf(input))
	request.set("timeLimit", timeLimit.Milliseconds())
	request.set("outputLimit", outputLimit)
	result := e.runner.wait(ctx, func() value { return e.js.call("run", request) })
	output, err := bytesOf(result.get("output"))
	return program.Run{
		End:     program.End(result.get("end").text()),
		Fault:   diagnosticOf(result.get("fault")),
		Warning: diagnosticOf(result.get("warning")),
		Output:  output,
		Stderr:  result.get("stderr").text(),
		Time:    time.Duration(result.get("time").number() * float64(time.Millisecond)),
		Memory:  int64(result.get("memory").number()),
	}, err
}

func diagnosticOf(js value) *program.Diagnostic {
	if !js.truthy() {
		return nil
	}
	message := js.get("message")
	d := &program.Diagnostic{Line: js.get("line").integer(), Column: js.get("column").integer(), Format: words.Phrase(message.get("format").text())}
	for _, arg := range message.get("args").items() {
		d.Args = append(d.Args, arg.text())
	}
	return d
}
