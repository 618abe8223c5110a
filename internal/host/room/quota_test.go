package room

import "testing"

func TestAQuotaForgetsAnAddressThatHasReturnedEverything(t *testing.T) {
	q := NewQuota(1, QuotaRefusals{All: "refusal.games_full"})
	if q.Take("here") != nil || q.Take("there") == nil {
		t.Fatal("it did not hold just one")
	}
	q.Return("here")
	if q.total != 0 || len(q.taken) != 0 {
		t.Errorf("it still counts %d, and %v", q.total, q.taken)
	}
}
