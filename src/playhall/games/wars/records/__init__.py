"""Records of real AWBW matches (`wars-replay-1`), played again through the live rules."""
