premises:
  the-lure:
    about: A sea monster has swallowed your ship, and is making for your port.
    titles:
    - The Lure
    - A Light on the Water
    - Hook, Line and Sinker
    - What the Pilot Saw
    opening: Every sailor knows of the green island with its own small sun. You saw it from the helm, on a filthy night, and steered for it. Then the jaws closed. The <garden> is bait. It grows on the tongue of something very old, which has swallowed harbours, abbeys and whole coasts, and built its gut out of them. Nothing will harm you on the grass, for the bait must look well. Now the creature is swimming towards your home port, where the herring fleet puts out at dusk. One fisherwoman nearly caught it, once. Find her Hook, her Line and her Sinker, and you can drag that light under.
    relics:
    - name: Hook
      text: Beaten out of a church weathercock. It is the only thing that has ever made the creature bleed.
      scene: The Hook is lodged in a swelling that you took for a mossy boulder. You brace one foot and haul. It comes out with a kiss, and the ground and the far distance flinch together.
      homecoming: You work the Hook into the pale stalk behind the sun, which you had been trying not to notice.
      power: Everything in here has learned to fear it. [fight]
      burden: The whole gut flinches as it passes. [discord]
    - name: Line
      text: Plaited from the hair of three hundred widows. It has never broken, and it never lets go.
      scene: The Line runs in and out of everything here, grey, red and gold. As you wind it on your arm, each strand murmurs a man’s name. The last yard rips free like a stitch, and something begins to swallow.
      homecoming: You make the Line fast and coil it on the lawn. The birdsong falters, then starts again from the beginning.
      power: It holds you on any slope. [pathfinding]
      burden: It never lets go, even when you need it to. [flee]
    - name: Sinker
      text: A plum-sized lump of lead from a drowned sailor’s coffin. Once let fall, it never stops going down.
      scene: The Sinker rests at the bottom of a deep dimple, with everything round it sagging inwards. It consents to be carried. Relieved of the weight, the whole world tilts up towards the surface, and your ears pop.
      homecoming: You set the Sinker down with care. The turf slopes towards it, and the sun dips like a float.
      power: The heaving stops wherever it hangs. [calm]
      burden: It drags your head down as you walk. [scout]
    characters:
    - name: Gudrun Skate
      text: The fisherwoman, swallowed fifty years ago and somewhat worn. She regards the contest as undecided.
      errand:
        ask: Gudrun Skate left her gaff stuck in something, thirty years ago, and wants to know if it is still hurting.
        done: It is. You work the gaff loose, and a shudder goes through the world. She has carved instructions on the handle.
        ending: Gudrun Skate stays behind to play her fish, laughing.
        gain: fight
      scenes:
      - Gudrun Skate is sharpening a gaff on a piece of abbey. “I’ve got it just where I want it,” she says.
      - "“Eat nothing that looks pleased to see you,” says Gudrun Skate, and gives you half a boiled boot."
      - Gudrun Skate had it beaten, she says, alongside and rolling. Then the light spoke in her son’s voice, and she cut it loose.
      - Gudrun Skate has grown into the ground overnight, and asks you to pull. It takes longer than it did last time.
    - name: Bosun Gladwell
      text: Your shipmate, whom you saw drown. He looks wonderful, and wants you to stop worrying.
      errand:
        ask: Bosun Gladwell says that there is nothing worth seeing in one particular place. He says it three times, smiling, with tears running down.
        done: His real body is here, grown into the wall. You close its eyes. No borrowed voice will take you in again.
        ending: Bosun Gladwell thanks you in his own voice, and goes slack.
        gain: spirit
      scenes:
      - Bosun Gladwell waves you over, rosy and dry. “Nobody blames you,” he says. A thin pink cord runs from his heel into the dark.
      - Bosun Gladwell asks after your sister, and which window is hers, and what sort of light she would come out for.
      - For a moment the smile slips. “It keeps us awake, pilot,” whispers Bosun Gladwell. “It needs us to do the voices.”
      - You meet Bosun Gladwell twice in ten paces. The second one is not finished yet.
    - name: Little Sprat
      text: The ship’s boy, alive and hiding. He trusts you completely to get him home.
      errand:
        ask: Little Sprat got the ship’s biscuit barrel ashore, and then ran away from it. He thinks that he ought to be flogged.
        done: He has stowed it perfectly, high and dry, with your oilskin over it. You eat for the first time since the wreck.
        ending: Little Sprat rides out on your back. He is the first to see land, and asks if he may say so.
        gain: hp
      scenes:
      - Little Sprat checks behind your heels before he hugs you, then turns round so that you can check his.
      - Little Sprat has been keeping the ship’s log on his shirt. Today’s entry says that the pilot has a plan.
      - "“It was me that shouted land,” says Little Sprat. “You only steered.” He has been sick with it ever since."
      - Little Sprat heard his mother calling him to supper just now. He has tied his own ankle to a post, and is crying.
    echoes:
    - The ground is slightly warm, and if you stand still it has a pulse.
    - Your own ship’s figurehead lies here, sucked smooth.
    - A door in the distance, seen closer, is only a marking, like the eye on a moth.
    - Everything leans slowly left, then slowly right. It is swimming faster.
    - Herring rain down, alive. They are the kind you catch near home.
    - Someone has carved DO NOT TRUST THE NICE PART.
    - A row of white standing stones has a second row coming up behind it.
    - Muffled by a great thickness, a bell buoy clanks. You know that buoy.
    win: You let the lead fall. The sun is snatched down through the lawn, and the creature gapes in agony on a sky full of real stars. You swim out between its teeth, among bells and roof tiles, and the herring boats pick you up. Far below, a spark is dwindling. You never again steer for a light without counting its flashes.
    lose: After the dark, you feel much better. You are standing on warm grass, rosy and dry, with a slight tugging at your heel. Across the water come the lamps of the herring fleet, and there in the leading boat is your sister. She has seen you. You find that you are waving.
