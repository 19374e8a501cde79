// Moves a share of each element's spots to where the rays that won them landed.
// job: the number of spots.

layout(local_size_x = 256) in;

layout(binding = 0) readonly buffer Bids {
    uint highestBids[];
};
layout(binding = 1) readonly buffer Landings {
    PatchPoint landings[];
};
layout(binding = 2) readonly buffer Shares {
    float shares[];
};
layout(binding = 3) writeonly buffer Spots {
    PatchPoint spots[];
};

void main() {
    uint spot = THREAD_INDEX;
    if (spot >= job.x) {
        return;
    }
    uint winner = 0u;
    for (uint steps = 0u; winner == 0u && steps < spotsPerElement; ++steps) {
        winner = highestBids[spotAfter(spot, steps)];
    }
    if (takesSpot(winner, spot, shares[spot / spotsPerElement])) {
        spots[spot] = landings[rayOfBid(winner)];
    }
}
