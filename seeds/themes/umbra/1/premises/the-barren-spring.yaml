premises:
  the-barren-spring:
    about: Nothing will sprout since the harvest spirit was killed, and the lot has fallen on you.
    titles:
    - The Barren Spring
    - The Last Sheaf
    - The Black Bean
    - Nothing in the Furrow
    opening: Every harvest, the reapers left one corner standing for the Corn Mother to winter in. Last year the rent went up, and they cut it. Something cried out under the scythes. Now it is June, and not a blade has risen anywhere in the dale. The parish has gone back to an older remedy. Beans were drawn from a bag, and you drew the black one, so tomorrow you are to be ploughed in. The priest has left your door unlocked for one night. If her Sheaf, her Girdle and her Heart are brought together at the <garden>, she may live, and so may you.
    relics:
    - name: Sheaf
      text: The last corn cut. It is the size of a woman, and bled at the stalks.
      scene: The Sheaf has been hidden under sacking, the way a body is. Rats lie dead around it, with their mouths unopened. You take it on your back. Its head drops on to your shoulder, and the dry ears whisper the names of the reapers.
      homecoming: You lay the Sheaf down with its feet to the warmth. The straw loosens, like someone falling asleep.
      power: A few rubbed grains are as good as a meal. [heal]
      burden: It drags like a wounded friend. [flee]
    - name: Girdle
      text: A plait of poppies and bindweed. With it she tied each year to the next.
      scene: The Girdle hangs from a spike, cut through. One end is in flower and the other in frost. You knot them together round your waist, and a year’s weather goes over you in a breath, leaving everything nearby awake and ravenous.
      homecoming: You bind the Girdle about empty air, and it holds a shape. The wind moves round to the south.
      power: Root and briar draw aside for it. [pathfinding]
      burden: Storms gather wherever it goes. [discord]
    - name: Heart
      text: A brown hare, which bolted from the last corner as it fell. She has not stopped running.
      scene: The Heart lies flat in a scrape, her feet worn raw. She has been hunted for nine months by everything that starves. You sit down and look elsewhere. After a long time she creeps inside your shirt, and the hunt arrives.
      homecoming: The hare steps down from your arms and lies still at last. Under your feet, something begins to beat.
      power: Her pulse slows everything to the pace of growing. [calm]
      burden: You must shield her with one arm. [fight]
    characters:
    - name: Will Stannard
      text: The reaper who led the mowing and made the last stroke. He cannot put down the scythe.
      errand:
        ask: Will Stannard asks you to find his whetstone and break it. While it is whole, the blade stays keen and drags him on.
        done: The stone splits on the third blow. One half puts such an edge on your weapon that you are careful how you carry it.
        ending: Will Stannard opens his hands at last. Each year afterwards he leaves a full acre standing.
        gain: fight
      scenes:
      - Will Stannard comes by, mowing bare ground. He shouts to you to keep well back.
      - “It was four bushels,” says Will Stannard, between strokes. “We were four bushels short. I have five children.”
      - Will Stannard asks you to hold water to his mouth. The handles have grown into his palms.
      - Will Stannard saw her, just before. She was sitting with her knees drawn up, and she trusted him to stop.
    - name: Father Ulric
      text: The priest who held the bag. If you do not return, he has promised to take your place.
      errand:
        ask: Father Ulric has learned where the last person to draw the black bean was put. She never had a prayer, and he gives you one.
        done: The grass over her is the only green you have seen this year. You say the words, and feel her take your part.
        ending: Father Ulric burns the bag on the altar step. He preaches on it once, and nobody looks up.
        gain: spirit
      scenes:
      - Father Ulric has made new holes in his belt. He has been giving his ration away, and walks like a man wading.
      - Father Ulric confesses that he could feel which bean it was. He shook the bag to keep it from a child.
      - Father Ulric kneels to a figure of straw, weeping. He has buried thirty people since March.
      - Father Ulric warns you that the door has been found open. He told them you went north.
    - name: Bet Harrow
      text: Your oldest friend, sent to fetch you back. Her baby has stopped crying.
      errand:
        ask: Bet Harrow will give you a start, if you search a place where geese used to lay. Even one egg might save the child.
        done: There are five eggs, cold but sound. You leave four at the spot she named, and the fifth puts life into your legs.
        ending: Bet Harrow’s daughter lives, and is given your name. Neither of you ever mentions the rope.
        gain: hp
      scenes:
      - Bet Harrow has a halter over her shoulder. She looks straight at you, and calls to the others that there is no one here.
      - Bet Harrow is boiling a strap. She asks whether you truly believe in this, or are only running.
      - “I have dug her grave already,” says Bet Harrow. “The ground was so hard, and it is such a small one.”
      - Bet Harrow tells you that they have chosen the field. It is the one where you both used to scare crows.
    echoes:
    - Seed lies in the dirt here, as hard and clean as the day it was sown.
    - Someone has peeled the bark from everything, and there are tooth marks in the wood.
    - Torches move along the skyline. Your neighbours are calling you, kindly, by name.
    - A hare’s track crosses the way, spotted with red.
    - You find the black bean in your pocket again.
    - Behind you, a ploughshare is being sharpened.
    - The midsummer air holds no insect, and no scent at all.
    - Chaff blows past, and gathers for a moment into a stooping woman.
    win: She sits up, an old brown woman with stubble in her hair, and holds the wound in her side closed. Then she breathes on the ground. You walk home through a hiss like rain, which is the barley coming up. The parish is waiting at the field’s edge with the plough. One by one they kneel, and none of them can look at you.
    lose: They find you before morning, and carry you back with great tenderness. The furrow is straight and deep. All July they come out to look at it, and nothing shows. In August, those who can still walk gather in the church, and someone fetches the bag.
