package ai

import (
	"testing"
	"time"

	"pig/ai/solver"
	"pig/model"
)

// A duel asks tens of millions of questions at goal 1000, so a rule's speed is the duel's.
func BenchmarkRuleDuelBesideBuiltIn(b *testing.B) {
	seconds := func(strategy string) float64 {
		sides, err := ParseDuelists(strategy, "hold-at-20")
		if err != nil {
			b.Fatal(err)
		}
		start := time.Now()
		if _, err := RoundRobin(b.Context(), solver.Match{Rules: model.Rules{Goal: model.MaxGoal}}, sides); err != nil {
			b.Fatal(err)
		}
		return time.Since(start).Seconds()
	}
	for b.Loop() {
		builtIn, rule := seconds("keep-pace"), seconds("turn >= 21 + (opp - me) / 8")
		b.ReportMetric(builtIn, "keep-pace1000-s")
		b.ReportMetric(rule, "rule1000-s")
		b.ReportMetric(rule/builtIn, "rule/keep-pace")
	}
}
