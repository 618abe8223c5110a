// Package ownserver runs "pig serve" on loopback in a process of its own, to be
// measured or killed. That process is the calling program again, so nothing need be built.
package ownserver

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"

	"pig/internal/cli"
)

// variable, in the environment, turns the program into Pig's command line.
const variable = "PIG_OWN_SERVER"

// BecomeIfAsked comes first in main or TestMain. In a process made by Launch it does not return.
func BecomeIfAsked() {
	if os.Getenv(variable) == "" {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // it ends when its parent does, however that ends
		stop()
	}()
	os.Exit(cli.Program{Stdout: os.Stdout, Stderr: os.Stderr}.Run(ctx, os.Args[1:]))
}

// Server is one such process.
type Server struct {
	// URL is the lobby's and Records the Pig server's address, once it is Ready.
	URL, Records string

	process *exec.Cmd
	input   io.Closer
	// The reader closes greeted and ended, and only then may what it wrote be read.
	greeted, ended chan struct{}
	faults         []error
}

// Start is Launch and Ready.
func Start(dataDir string, flags ...string) (*Server, error) {
	return StartProgram("", dataDir, flags...)
}

// StartProgram is Start for another build of Pig, unless program is empty. Only Kill ends such a server.
func StartProgram(program, dataDir string, flags ...string) (*Server, error) {
	s, err := launch(program, dataDir, flags)
	if err != nil {
		return nil, err
	}
	return s, s.Ready()
}

// Launch starts a server with its limits out of the way, and does not wait for it.
func Launch(dataDir string, flags ...string) (*Server, error) { return launch("", dataDir, flags) }

func launch(program, dataDir string, flags []string) (*Server, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	process := exec.Command(cmp.Or(program, self), append([]string{
		"serve", "--http", "127.0.0.1:0", "--records", "127.0.0.1:0", "--data", dataDir,
		"--max-games", "1000000", "--max-sockets", "1000000", "--max-rate", "1000000",
	}, flags...)...)
	process.Env, process.Stderr = append(os.Environ(), variable+"=1"), os.Stderr
	in, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr, process.Start()); err != nil {
		return nil, err
	}
	s := &Server{process: process, input: in, greeted: make(chan struct{}), ended: make(chan struct{})}
	go s.read(out)
	return s, nil
}

// read takes all the output, since a full pipe would stall the server.
func (s *Server) read(out io.Reader) {
	defer close(s.ended)
	lines := bufio.NewScanner(out)
	for s.Records == "" && lines.Scan() {
		if url, ok := strings.CutPrefix(lines.Text(), "Play in a browser:"); ok {
			s.URL = strings.TrimSpace(url)
		} else if address, ok := strings.CutPrefix(lines.Text(), "Send records to:"); ok {
			s.Records = strings.TrimSpace(address)
		}
	}
	close(s.greeted)
	for lines.Scan() {
		if line := lines.Text(); strings.Contains(line, " fault: ") || strings.Contains(line, " panic: ") {
			s.faults = append(s.faults, fmt.Errorf("the server logged: %s", line))
		}
	}
}

// Ready waits until the server listens. After an error there is no process left.
func (s *Server) Ready() error {
	<-s.greeted
	if !strings.HasPrefix(s.URL, "http://127.0.0.1:") || !strings.HasPrefix(s.Records, "127.0.0.1:") {
		return errors.Join(errors.New("the server did not start on loopback"), s.Kill())
	}
	return nil
}

// Kill is kill -9: the server gets no chance to save anything more.
// The error has the faults that it logged, or says that it had ended by itself.
func (s *Server) Kill() error {
	_ = s.process.Process.Kill() // if it has died already, its exit code shows that
	<-s.ended
	// Windows ends a killed process with 1, and other systems with no code.
	if err := s.process.Wait(); s.process.ProcessState.Exited() && !killedWithCode(s.process.ProcessState) {
		s.faults = append(s.faults, errors.Join(errors.New("the server ended before it was killed"), err))
	}
	return errors.Join(s.faults...)
}

func killedWithCode(state *os.ProcessState) bool {
	return runtime.GOOS == "windows" && state.ExitCode() == 1
}

// Stop is Ctrl+C. The error has the faults that the server logged, or its failure to stop well.
func (s *Server) Stop() error {
	err := s.input.Close()
	<-s.ended
	return errors.Join(append(s.faults, err, s.process.Wait())...)
}

var peakLine = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// PeakMegabytes is the most memory that it has held. Only Linux says; elsewhere it is 0.
func (s *Server) PeakMegabytes() float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	match := peakLine.FindSubmatch(status)
	if match == nil {
		return 0
	}
	kibibytes, _ := strconv.ParseFloat(string(match[1]), 64)
	return kibibytes * 1024 / 1e6
}

// CPUTime is how much it has used so far, in user and system mode. Only Linux says; elsewhere it is 0.
func (s *Server) CPUTime() time.Duration {
	const tick, userField, systemField = 10 * time.Millisecond, 11, 12 // counted from after the program's name
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.process.Process.Pid))
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) <= systemField {
		return 0
	}
	user, _ := strconv.Atoi(fields[userField])
	system, _ := strconv.Atoi(fields[systemField])
	return time.Duration(user+system) * tick
}
