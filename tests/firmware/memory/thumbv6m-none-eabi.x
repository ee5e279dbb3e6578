/* The micro:bit's nRF51822, which the runner enlarges to hold every rig in both scalars. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 1M
  RAM : ORIGIN = 0x20000000, LENGTH = 64K
}
