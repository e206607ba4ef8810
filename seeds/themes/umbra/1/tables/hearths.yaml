tables:
  garden-arrival:
  - A peat fire burns on a flat stone, under the open dark. Nobody feeds it, and it has never gone out. Four paths leave the ring of its light. Nothing follows you in.
  - The house has fallen, all but the chimney. A fire is laid there, and burning. Four gaps in the footings show where the doors were. You are safe within them.
  - You wake with one side warm. Others have slept here, and left the ground hollowed to their shapes. At each of four gateposts, tracks come up to the firelight and turn away.
  - Embers glow under a roof of turf. A pot of barley stands by them, with one clean spoon. Beyond the four doorways it is night, and what walks there keeps its distance.
  - Someone has ringed this fire with salt, iron and rowan, and renewed them for longer than there have been kings. The ring has four gates. Inside them, you may shut your eyes.
  - The flames are low and steady. Names are cut all over the hearthstone, some struck through. Four roads begin here. It is the only place on any of them where nothing is listening.
  - Rain hisses at the edge of the firelight, and does not fall within it. Dead men’s boots stand drying in a row. Four lanes lead off between black hedges. No harm comes down them.
  - An old dog lies by the fire, and lifts its head as you come. It watches the four ways in turn, all night, every night. Nothing has ever got past it.
