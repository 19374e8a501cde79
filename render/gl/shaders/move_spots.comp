// Moves each spot to where the ray that won it landed.
// job: the number of spots.

layout(local_size_x = 256) in;

layout(binding = 0) buffer Bids {
    uint highestBids[];
};
layout(binding = 1) readonly buffer Landings {
    PatchPoint landings[];
};
layout(binding = 2) writeonly buffer Spots {
    PatchPoint spots[];
};

void main() {
    uint spot = THREAD_INDEX;
    if (spot < job.x && highestBids[spot] != 0u) {
        spots[spot] = landings[rayOfBid(highestBids[spot])];
        highestBids[spot] = 0u;
    }
}
