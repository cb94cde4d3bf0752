documents:
  tower.md: |
    # Skarra Light

    The tower was first lit in 1838, six years after the wreck of the Juniper. It stands 41 metres high and has 167 steps. Its engineer, Alasdair Munn, used granite from Aberdeen. The lens was made in Paris. The lamp burned whale oil, paraffin and acetylene in turn before electricity came in 1959. A daymark is a painted pattern that identifies a tower.
  keepers.txt: |
    Euan Tait was the last keeper of the light. He served from 1961 until automation in 1987, and then retired to Oban. He kept goats and wrote a diary that fills fourteen volumes. His daughter Morag Tait opened the museum in 1996. She still gives talks on summer evenings. The foghorn was silenced because ships had adopted radar, but its compressor can still be seen.
  visiting.md: |
    # Your visit

    Admission is £9 for adults and £4 for children. We are open daily from Easter to October. Tours last 50 minutes and begin in the courtyard. Climbers must be at least 1.1 metres tall. The tearoom occupies the former oil store. Please leave rucksacks in the lockers, and hold on to your hat on the balcony, where the wind can be fierce.
questions: |
  When did the lighthouse begin operating? => 1838 | in 1838
  How tall is the tower? => 41 metres
  number of stairs => 167 | 167 steps
  Where did the stone come from? => Aberdeen | from Aberdeen
  Where was the lens manufactured? => Paris | in Paris
  How much does the lens weigh? => -
  When was the light electrified? => 1959 | in 1959
  When was it automated? => 1987 | in 1987
  Where did Euan go after retiring? => Oban | to Oban
  Which animals did he keep? => goats
  Who was the first keeper? => -
  Who was the museum opened by? => Morag Tait
  child ticket => £4
  senior ticket => -
  How long does a tour take? => 50 minutes
  Where do tours start? => in the courtyard | the courtyard
  What is a daymark? => a painted pattern that identifies a tower
  Who was Euan Tait? => the last keeper of the light
  Which fuels did the lamp use? => whale oil, paraffin and acetylene
  How is Morag related to Euan? => daughter | His daughter Morag Tait
  Why was the foghorn switched off? => because ships had adopted radar | ships had adopted radar
  When was the foghorn installed? => -
  Who captained the Juniper? => -
  what is a prime number => -
