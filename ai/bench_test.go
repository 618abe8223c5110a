package ai

import (
	"testing"
	"time"

	"pig/model"
)

// A duel asks tens of millions of questions at goal 1000, so a rule's speed is the duel's.
func BenchmarkRuleDuelBesideBuiltIn(b *testing.B) {
	seconds := func(strategy string) float64 {
		start := time.Now()
		if _, err := duelOf(b, model.Rules{Goal: model.MaxGoal}, strategy, "hold-at-20"); err != nil {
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
