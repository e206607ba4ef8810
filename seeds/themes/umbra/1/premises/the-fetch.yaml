premises:
  the-fetch:
    about: A double has taken your place at home, and you must win back your own life before you fade.
    titles:
    - The Fetch
    - Someone in Your Chair
    - The Other at the Window
    - A Place Already Laid
    opening: You came home late from the autumn fair, and saw yourself through the window, carving the bread. When you knocked, your own family set the dog on you. The thing is a fetch. It has been stealing from you for a year, a little at a time, and it has hidden what it took where the living seldom go. Already rain falls through your hands. Once you are gone it will begin on the others in the house, youngest first. Recover your Shadow, your Voice and your Face, and stand whole in the light of the <garden>. It will have to come and meet you there.
    relics:
    - name: Shadow
      text: Cut from your heels while you slept at haymaking. You woke cold, and have been cold since.
      scene: Your Shadow is pegged out on the ground like a hide, among dozens that have dried and curled. It cowers when you come near. You draw the pegs and stand with your heels against it until, slowly, it takes hold.
      homecoming: The fire throws your Shadow out behind you. At home, someone notices that the figure by the lamp casts none.
      power: It slips ahead and tries the footing. [pathfinding]
      burden: It starts at everything, and gives you away. [grace]
    - name: Voice
      text: Taken during a winter cough. You have only whispered since, and been heard less each day.
      scene: Your Voice is shut in a crock, under a stone lid. It is saying all the things that you meant to tell people and put off. You drink it down. The first sound you make is a scream, and it carries a long way.
      homecoming: You speak your own name aloud. Miles away, a bedtime story breaks off in a dry clicking.
      power: You can say who you are, and be believed. [spirit]
      burden: After so long shut up, it will not be quiet. [discord]
    - name: Face
      text: Lifted from the water as you bent to drink. What you wear now is wearing smooth.
      scene: Your Face floats in a black puddle, with its eyes shut. It is older than you remembered, and less kind. For a moment you consider the others that drift beside it. Then you kneel, and lower your head into the cold.
      homecoming: You feel the heat on your own cheeks. Running footsteps leave your house, and turn this way.
      power: Blood comes back into you. [heal]
      burden: The eyes have not yet settled. [scout]
    characters:
    - name: the Fetch
      text: It visits while the household sleeps. It has your walk now, and your children’s trust.
      errand:
        ask: The Fetch begs one thing of you. It was stillborn once, and put out here unnamed. It cannot go near the place.
        done: You find the little bundle, and give it one of your own names. Nothing that haunts these paths can frighten you so much again.
        ending: What was left of the Fetch lies in your family’s plot, under the name that you spared for it.
        gain: spirit
      scenes:
      - The Fetch is wearing your coat. There is a long fair hair on the collar, from carrying the youngest up to bed.
      - “The little one woke and saw me as I am,” the Fetch tells you. “She called for you. I said that I was here.”
      - The Fetch walks beside you, practising your limp. It asks how you got the scar, since the youngest wants to know.
      - The Fetch is eating earth in handfuls. It has held off from the children so far, it says, but it is very hungry.
    - name: the Faded Woman
      text: All that remains of the last person it replaced. She is a stirring in the air, with a woman’s step.
      errand:
        ask: The Faded Woman writes in the dust that she dropped her wedding ring, when her finger grew too faint. Her name is inside it.
        done: The ring says CECILY. As you read it out, the last of her warmth passes into you, freely given.
        ending: You have CECILY cut on a stone, and her footprints come up to it and end there.
        gain: hp
      scenes:
      - Grass bends beside you. The Faded Woman takes your hand, and you are frightened by how solid she feels.
      - The Faded Woman traces five figures in the dirt, from tall to small. She wipes them out, beginning with the smallest.
      - A breath at your ear says that she found two of hers, and sat down to rest. The Faded Woman pushes you on.
      - The Faded Woman has arranged pebbles as a table laid for supper. She keeps moving one of them to a different place.
    - name: Gammer Thwaite
      text: Your blind neighbour. She alone was not deceived, and has come out to look for you.
      errand:
        ask: Gammer Thwaite buried her shears after using them on a fetch, sixty years ago. She tells you the paces, and says to dig.
        done: The shears have not rusted. They lie among shreds of something like wasps’ nest, which has her nose and chin.
        ending: Gammer Thwaite feels your face each Sunday until she dies. Her hands never quite stop shaking.
        gain: fight
      scenes:
      - Gammer Thwaite greets you by name before you see her. The one at your house, she says, does not breathe between words.
      - Gammer Thwaite ties red wool round your wrist. It sinks halfway in, and she sets her mouth and ties it again.
      - Gammer Thwaite has put salt along the children’s sill. It will do for tonight, unless someone sweeps.
      - Gammer Thwaite tells you the day of your birth and who was there, over and over, for you have begun to forget.
    echoes:
    - Your own bootprints come towards you here, and they are deeper than the ones you leave.
    - A bird flies through your shoulder without swerving.
    - You smell your own kitchen, and hear them laughing at something.
    - Clay heads lie about, each a closer likeness of you than the last.
    - You try to recall your mother’s name, and it takes some time.
    - A husk of someone sits here, hollow and light as a shed skin.
    - The hair that you lost from your comb has been wound round a peg.
    - Still water shows you the sky, and nothing in front of it.
    win: It comes into the firelight with its arms held out, a thing of sticks and birth-cloth, still trying to smile as you do. You do not have to strike it. At dawn you lift your own latch, and the dog creeps up and licks your wrist. The youngest studies you, and asks whether you will still do the stories. You say that you will learn.
    lose: There is no body to find. At home the lamp is lit as usual, and someone with your face banks the fire and bars the door. It stands for a while at the foot of the stairs. Then it takes off its shoes, so as not to wake anyone, and goes up.
