//go:build unix

package process

import (
	"fmt"
	"os/exec"
	"time"
)

// throughShell changes cmd into a shell that sets the limits and runs a script,
// in which "$@" is the program. Go cannot set a limit for a child alone.
func throughShell(cmd *exec.Cmd, limits Limits, script string) {
	if limits.Stack > 0 {
		script = fmt.Sprintf(`ulimit -S -s %d 2>/dev/null || ulimit -S -s "$(ulimit -H -s)"; %s`, limits.Stack>>10, script)
	}
	if limits.CPU > 0 {
		// This ends a busy program even if nobody is left to watch it.
		script = fmt.Sprintf("ulimit -t %d 2>/dev/null; %s", limits.CPU/time.Second+2, script)
	}
	cmd.Path = "/bin/sh"
	cmd.Args = append([]string{"sh", "-c", script, "sh"}, cmd.Args...)
}
