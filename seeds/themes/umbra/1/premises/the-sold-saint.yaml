premises:
  the-sold-saint:
    about: A town’s guardian saint was sold off in pieces, the sea is coming, and you inherited the debt.
    titles:
    - The Sold Saint
    - The Spring Tide
    - Your Mother’s Trade
    - Saint Ebba’s Watch
    opening: For three centuries the body of Saint Ebba sat in a niche on the sea wall at Skerne, and the tide never passed her feet. Your mother was her keeper. On her deathbed she told you what had paid for your schooling. She sold the saint, piece by piece, and the thing in the niche is wax and sheep bone. Nobody else knows. Tonight brings the highest tide in nineteen years, with a gale behind it, and four thousand people have gone trustingly to bed. The buyers all came to bad ends. Gather the Hand, the Skull and the Veil at the <garden>, and beg her to come back.
    relics:
    - name: Hand
      text: Brown and small, with the palm turned outward. It was raised against the sea.
      scene: A merchant bought the Hand, and lies here drowned, miles from any water. It is still held up in refusal. You feel the weight that it has been bearing, all this way inland, and your knees buckle before you get it stowed.
      homecoming: The Hand sinks to rest on the warm stone. At Skerne, one wave stops short of the wall.
      power: What it forbids draws back. [calm]
      burden: You carry some of the sea’s weight with it. [fight]
    - name: Skull
      text: A young woman’s, scoured by salt. It always turns to face the water.
      scene: The Skull has been rimmed with silver and used as a cup. Whatever was poured in turned to brine. Your mother’s price is still inked underneath, in the figures she taught you, and it is just what your first year’s books cost.
      homecoming: You prise the silver off the Skull. It looks at you for some time before it turns to the coast.
      power: She has faced down worse than ghosts. [spirit]
      burden: The roar of surf in it deafens you. [scout]
    - name: Veil
      text: A square of herring net, which she wore on the night of the first flood.
      scene: The Veil was sold for a rich child’s christening, and is knotted over an empty cradle. It drips. As you undo the knots, the ground turns to wet sand, and you hear the drowned of three centuries being told where you are.
      homecoming: You spread the Veil to dry. It settles over a head and shoulders that are not yet there.
      power: Wounds close under its meshes. [heal]
      burden: It leaves a trail of sea water. [grace]
    characters:
    - name: Saint Ebba
      text: As much of her as can walk without a body. She never asked to be a saint.
      errand:
        ask: Saint Ebba says that her husband’s boat was thrown far inland by the flood. She has never been free to go and look for him.
        done: You find ribs of oak, and smaller ones among them. When you have covered him, a rough hand rests on your head.
        ending: Saint Ebba’s niche is widened, and her husband’s bones are put in beside her.
        gain: spirit
      scenes:
      - A woman with gutting scars is sitting with her back to the coast. Saint Ebba cannot bear to watch it come.
      - Saint Ebba says that she was not thinking of the town that night. Her own baby was asleep behind the wall.
      - “Your mother asked me first,” says Saint Ebba. “Every time. She wept, and said that it was for you.”
      - Saint Ebba’s right sleeve hangs empty. She keeps starting to lift it whenever the wind rises.
    - name: Master Quill
      text: The dealer who found the buyers. Water has been rising in his lungs ever since.
      errand:
        ask: Master Quill kept back one finger joint, and hid it with his account book. He coughs out the place, and asks you to return it.
        done: The little bone flies from your palm towards the firelight. His accounts remain, with notes on every back road in the country.
        ending: Master Quill draws a whole breath. He spends his fortune on stone for the wall, and carries some of it.
        gain: pathfinding
      scenes:
      - Master Quill doubles over, and sea water runs from his mouth. He knows you at once, for you have her way of standing.
      - Master Quill sawed through the wrist himself. It bled, he says, and he looked at the blood and went on sawing.
      - Master Quill must sleep sitting up now. He shows you with a finger how high it has come.
      - Your mother never haggled, Master Quill recalls. She named the amount of the school bill, to the farthing.
    - name: Hob Dyker
      text: The wall’s watchman. He touched the saint for luck this evening, and felt wax.
      errand:
        ask: Hob Dyker sent his girl to warn the hill farms, and she has not come back. He must return to the wall, so he asks you.
        done: She is trapped on a rock, with something circling it. You drive it off, and she gives you her father’s boathook.
        ending: Hob Dyker never tells what he found. He raises the wall by a course every summer, saint or no saint.
        gain: fight
      scenes:
      - Hob Dyker shows you the wax under his nails, and asks how long you have known.
      - Hob Dyker rang the alarm for an hour. People called from their windows that Ebba would see to it.
      - Hob Dyker is soaked to the chest. It is over the third step, he says, and there are nine.
      - Hob Dyker was fond of your mother. He would have sold his boat for her, if she had said.
    echoes:
    - Gulls pass overhead in thousands, flying inland through the dark.
    - A puddle here rises and falls, keeping time with a distant swell.
    - Fresh weed marks a tide line, higher than your head.
    - You taste salt, and the wind gets up another notch.
    - A receipt in your mother’s writing blows against your leg.
    - Skerne’s church clock strikes, sounding as if it were under water already.
    - An empty reliquary has burst at the seams, and is full of sand.
    - Wet figures stand a long way off, facing the coast, with their arms held out.
    win: She rises whole from the hearthstone, looks towards the sea, and is gone. At Skerne they wake to find weed on the topmost step and the streets dry. You tell them everything, from the market cross. When the shouting is over, someone asks who is to be keeper now, and you hold out your hand for the key.
    lose: The wall goes a little after three. There is hardly any outcry, for those who hear the water turn over and trust to the saint. At daybreak the sea lies flat for six miles inland. A wax face floats on it, looking up.
