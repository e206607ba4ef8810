premises:
  the-shut-door:
    about: Death has been locked away, nobody can die, and your father has asked you to end it.
    titles:
    - The Shut Door
    - Forty Days Without a Burial
    - The Reaper Bound
    - No Passing Bell
    opening: Nobody in your town has died for forty days. The queen’s physician caught Death at her bedside, took away its gear and left it tied. At first there was dancing. But the old go on failing, the drowned go on drowning, and the burned cannot stop screaming. Your father fell under a cart three weeks ago. Yesterday he managed to speak, and you promised. Death sits helpless somewhere beyond the firelight of the <garden>, and will come there if its Sickle, Glass and Shoes are laid ready. Out among the paths, older ends than death still work, so do not think yourself safe.
    relics:
    - name: Sickle
      text: Small and plain, and whetted almost to a wire. It has never hurt anyone.
      scene: The Sickle has been sunk in a block of wax, and buried under stones. Moths cover the place, all long past their season. You scrape the edge clear, and those that brush it drop. The rest rise in a cloud to follow you.
      homecoming: You lay the Sickle on the hearthstone. A brown leaf, which has hung above it for weeks, comes down.
      power: It parts things from their lives with a touch. [fight]
      burden: All who suffer crawl towards it. [discord]
    - name: Glass
      text: An hourglass, laid on its side. Whoever holds it sees their own sand.
      scene: Wedges hold the Glass level, with one grain halted in its neck. You had meant not to look. There is less in the upper half than you supposed, and as you set it upright the grain falls, with a sound like a gate.
      homecoming: The Glass runs steadily beside the fire. In sickrooms across the country, people turn their faces to the door.
      power: You know your hour, and no spirit can frighten you. [spirit]
      burden: It is hard to look at anything else. [scout]
    - name: Shoes
      text: Thin and grey with dust. They have crossed every threshold in the world.
      scene: The Shoes are nailed to the ground through both heels. The leather is wet, and strains against the iron. You work the nails out. At once they swing round in your hands to point at your father’s house.
      homecoming: You set the Shoes to warm. When you look again they are gone, and the cold is at your back.
      power: No road is closed to them. [pathfinding]
      burden: They have never hurried, and will not let you. [flee]
    characters:
    - name: Doctor Aske
      text: The physician who did it. He had buried a wife and four children.
      errand:
        ask: Doctor Aske left his apprentice on guard, and heard the rocks come down. He hands you all his poppy, unable to meet your eye.
        done: You drip the poppy between the stones until the whimpering stops. The boy’s satchel is within reach, full of clean dressings.
        ending: Doctor Aske goes back to his rounds. When nothing more can be done, he now stays and sits.
        gain: hp
      scenes:
      - Doctor Aske stands in your way with a lancet. “No mother has lost a child in forty days,” he says. “Answer that.”
      - Doctor Aske is kneeling by a woman who was pulled from a fire. He has no more to give her, and she cannot stop.
      - “It didn’t struggle,” Doctor Aske tells you. “It wept. I thought then that it wept for itself.”
      - Doctor Aske asks exactly where the wheel went over your father. Having heard, he steps off the path to let you by.
    - name: Corporal Wray
      text: Run through at a skirmish a month ago. The wound has rotted, and he feels all of it.
      errand:
        ask: Corporal Wray left the man who speared him lying in the open, no better off. The crows have found him, and he cannot die.
        done: You drag the enemy pikeman into shelter. In whispers, he teaches you all he knows of the spear, and begs you to hurry.
        ending: Corporal Wray is among the first to go. He is found sitting against a wall, boots off, face eased.
        gain: fight
      scenes:
      - Corporal Wray has bitten through his belt, to keep from crying out. He asks if it is much farther.
      - Corporal Wray went home first, and his children ran from the smell. He asks you to tell them how he used to look.
      - Frost has formed on Corporal Wray during a halt. His eyes move, and you help him break his knees loose.
      - Corporal Wray carries a crushed fledgling in his helmet. He means to ask that it be taken ahead of him.
    - name: Annis
      text: A girl of twelve, whose fever should have finished her on the first night. She knows it.
      errand:
        ask: Annis has never seen anything beyond her street. She has heard of a place where the whole sky shows, and cannot walk that far.
        done: You stand there until you have every star by heart, to tell her. Your own fear has grown quiet meanwhile.
        ending: You tell Annis the stars, in order. Death waits at the foot of the bed until you have finished.
        gain: spirit
      scenes:
      - Annis has been following you, wrapped in a quilt. She has a stone in her hand, and does not throw it.
      - “I know that it has to be,” says Annis. “I am only frightened. Must you walk so fast?”
      - The heat of Annis reaches you from a yard away. She admits that it hurts, and makes you swear not to tell her mother.
      - Annis asks about your father. She thinks it over, and says that they could go together, if he would not mind.
    echoes:
    - A fox hangs in a snare here, weeks old, and follows you with its eyes.
    - Mayflies lie in drifts, worn wingless and still stirring.
    - Open graves wait in a row. People lie in some, pulling the earth over them.
    - Garlands from the first week’s feast have been trampled into the mud.
    - A low sound comes from the direction of the towns. It never pauses for breath.
    - Cut barley lies here, green as the day it was mown.
    - Someone has chalked PLEASE, and beneath it a child’s name.
    - Crows sit about, too starved to fly, with nothing anywhere to eat.
    win: Death takes up its sickle, bows its head to you, and sets out. You walk home behind it. In each village the bell begins as you arrive, and people come out to curse you or to kiss your hands. At your own door it stands aside, and lets you go in first. There is time to tell him that you kept your word.
    lose: The dark closes over you, and what is left of you goes on knowing it. Winter comes, and then another. In the villages they build long sheds, well away from the houses, and carry the old people there. Your father still turns his head whenever the latch lifts.
