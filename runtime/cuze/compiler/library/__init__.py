"""Device code written in the IR: arithmetic that hardware lacks, and the services behind printf and malloc."""
