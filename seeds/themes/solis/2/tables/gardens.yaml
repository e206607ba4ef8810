tables:
  garden-arrival:
  - A sun no bigger than a cartwheel hangs above the pear trees, ripening one side of everything. Four gravel walks lead off to four dark arches. Nothing that hunts out there will cross the grass.
  - You wake on warm turf with clover printed on your cheek. Swallows are circling a very small sun. North, south, east and west, a gate stands ajar, and no harm has ever come through one.
  - Beans have climbed their poles almost to the little sun, and the topmost come ready cooked. You could sleep here with your boots off. Four paths leave between the cabbages whenever you are ready.
  - From a spring in the lawn, four rills run away under four low doorways, each carrying a scrap of light from the small sun overhead. Claw marks come as far as each sill, and stop.
  - Every sunflower here faces inwards, towards a sun you could cover with your hat. A hare lies asleep in the open. Beyond each of the four gaps in the hedge, the weather is different.
  - Under so low a sun your shadow is a puddle. Earlier travellers have left a hammock, a whetstone and a note promising that you are safe here. About the four exits it promises nothing.
  - Terraces of thyme step down to a pond, where a small sun hangs over its reflection, humming like a hive. Trouble never comes this far. Four stairways climb out, their top steps lost in shadow.
  - After rain, the little sun is steaming. Blossom drips on a bench where four mossy roads meet. Far off something howls, but the wrens know it cannot get in and go on quarrelling.
