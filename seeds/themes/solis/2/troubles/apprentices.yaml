troubles:
  apprentices:
    signs:
    - A broom sweeps endlessly <spot>. Its enchanter only learned how to start it.
    - The list of chores left <nook> ends with Touch Nothing, underlined twice.
    - Porridge is climbing out of a cauldron <spot>, and has nearly managed it.
    - Hidden <nook> is a spellbook, its most dangerous page stuck down with jam.
    - A toad sits <spot> in a postman’s cap, guarding the letters.
    - The magic circle <spot> has a gap, where someone’s sleeve rubbed it.
    - Three pointed hats are stowed <nook>, padded with newspaper to fit.
    - Somebody’s eyebrows hover <spot>, looking surprised.
    - A bottle waits <nook>, labelled Shrinking, or Possibly Shrieking.
    - "Written out a hundred times <spot>: I must not raise what I cannot lower."
    - A letter home lies <nook>, claiming that everything is going really well.
    - The witch’s cat sits <spot>, seeing everything and saving it up.
    - Half a teapot stands <spot>. The invisible half is very hot.
    - A snapped wand, mended with string, is tucked <nook>. It casts round corners.
    - Dirty dishes tower <spot>, under an illusion of clean dishes.
    - Hidden <nook> by someone homesick is a wax mother, which says There, There.
    spread:
    - The witch’s apprentices have always come here to get things wrong in private, and the stains have multiplied since the trouble with <foe>.
    - This place is strictly out of bounds to apprentices, so <want> knows it well, and so do all the others.
    - A spell meant for <foe> missed and landed here, and has left a smell of burnt sugar on everything, valuables included.
    - The witch keeps confiscated things here. With her away and <foe> loose, nobody has renewed the curse on the way in.
    - Purple footprints run from here to <want>, left by an apprentice who tasted a potion and had no time to cork the rest.
    - Herbs are gathered here for the witch. The last basket was dropped when the news came about <foe>, and has taken root.
    wandering:
    - A small apprentice, stuck upside down in midair, asks for a tow.
    - Buckets march past in search of something to fill.
    - A customer who came about a wart is now mostly wart, and wants redress.
    - One riderless broomstick noses your hand, hoping to be taken out.
    plots:
    - titles:
      - The Supply Witch
      - Straw for Brains
      - A Firm Hand
      opening: The witch is away, so her apprentices made a straw copy of her here. It knows every threat that she ever uttered, and means to carry them out.
      clock:
      - A cane cracks, and young voices recite poisons alphabetically.
      - An oven is lit, for those who failed the test.
      - The bottom of the class becomes gingerbread. Lessons continue.
      want:
        who: Nyambura
        text: Nyambura, the eldest apprentice, cowers <spot>, wearing donkey’s ears. She offers three nearly reliable potions to whoever unmakes <foe> before she marks their test.
      foe:
        who: the Straw Mistress
        text: The Straw Mistress drills her class <spot>, turning interrupters into newts. She cannot admit ignorance, and would burst if she said anything kind.
      levers:
      - text: The real witch’s reports on her apprentices are hidden <nook>, all fond. Trick <foe> into reading one aloud, and the kindness will burst her.
        rumour: The witch writes something at <where> each term, and blows her nose afterwards.
      - text: A fire-eating primer has been left <nook>. Ask <foe> whether it is too advanced for her. She will demonstrate, and she is straw.
        rumour: The apprentices hid one textbook at <where>, for fear of what might catch.
      secrets:
      - text: The witch’s old gardener lies <spot>, barely breathing. <want> borrowed his breath to animate <foe>. Whoever carries it back loses their own voice.
        rumour: The witch’s gardener has not been seen lately, and blankets are going to <where>.
      - text: A witchfinder waits <spot>, kept off only by his terror of <foe>. Once she is gone, he will come for the children.
        rumour: A man in a tall hat has been at <where> for days, gathering his courage.
      wandering: A newt with a satchel is late for <foe>, and begs a lift.
      beyond: The apprentices stuffed <foe> here, and left out on purpose something that she could not survive.
    - titles:
      - The One Who Attends Births
      - First Night Alone
      - Hold the Lamp Steady
      opening: The witch is away, and a baby is coming early here. Her apprentices can manage the birth, but not the creature that comes to steal newborns.
      clock:
      - A woman cries out, and every flame leans one way.
      - A newborn wails. Something begins to hum to it.
      - The crying stops, and long footsteps go away.
      want:
        who: Torunn
        text: Torunn, the ablest apprentice, kneels <spot>, tending the labouring mother. Keep <foe> from the baby, and Torunn will come whenever you call, for life.
      foe:
        who: the Other Midwife
        text: The Other Midwife washes her long hands <spot>. Their touch stops hearts. She takes the first bundle offered, and must count whatever is spilled.
      levers:
      - text: The witch has hidden a turnip baby <nook>. Give it your blood and a name, swaddle it, and <foe> will take that instead.
        rumour: Before every birth the witch takes a turnip and a knife to <where>.
      - text: A bag of poppy seed waits <nook>. Spill it before <foe>, who must count every grain, and keep kicking the heap until she despairs.
        rumour: The witch keeps a bag at <where> that must never be used for cake.
      secrets:
      - text: A shepherd paces <spot>, warning that <foe>, when cheated, always calls at the next birth instead. His wife is due tomorrow, with twins.
        rumour: A shepherd has come to <where>, carrying two cradles and looking sick.
      - text: Only the witch’s shawl remains, folded <nook>. Its whisper warns that cheating <foe> costs ten years of life, and she had none left.
        rumour: The witch set out for her holiday without luggage, walking slowly to <where>.
      wandering: The father runs past with towels, unable to see <foe> or be told.
      beyond: The witch once held off <foe> here for a whole night, and she laid by enough for another.
    - titles:
      - Better as a Bear
      - The Borrowed Pelt
      - Big at Last
      opening: The witch’s smallest apprentice has magicked himself into a bear’s body here, and refuses to change back. By morning he will have forgotten that he could.
      clock:
      - A roar ends in something very like a giggle.
      - The roaring has no words in it any more.
      - The spell sets. Hunters’ horns answer the bear.
      want:
        who: Prefect Yamilet
        text: Prefect Yamilet, left in charge, sits <spot>, bandaging scratches. She offers the witch’s seven-league slippers for getting <foe> back into his own shape.
      foe:
        who: Little Kelechi
        text: Little Kelechi, a bear, sits <spot>, eating jam and swatting anyone bossy. He must want to change back. An apology or homesickness might work.
      levers:
      - text: A boy who bullied <foe> hides <spot>, up a stepladder. Coax him down to apologise, within a paw’s reach, and mean it.
        rumour: A big lad at <where> has suddenly become very interested in heights.
      - text: The other apprentices have hidden a parcel <nook>, sent to <foe> from home. It holds a boy-sized jersey that he will long to wear.
        rumour: The smallest apprentice never gets any post, though plenty arrives at <where>.
      secrets:
      - text: A dunce’s cap is hidden <nook>, freshly starched. <want> made <foe> wear it daily, and means to start again once he is small.
        rumour: The prefect keeps something pointed at <where>, and it is no witch’s hat.
      - text: A real bear sits <spot>, happily wearing the boy’s body. If <foe> swaps back, she returns to her own, which hunters are tracking.
        rumour: A child at <where> is eating ants, and seems wonderfully happy.
      wandering: A hunter asks whether <foe> usually stops to play hopscotch.
      beyond: Before he was a bear, <foe> used to hide here, and what he needed then would bring him back now.
