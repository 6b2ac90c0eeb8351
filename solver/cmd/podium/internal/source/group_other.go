//go:build !unix

package source

import "os/exec"

func endAsGroup(*exec.Cmd) {}
